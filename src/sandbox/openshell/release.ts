import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rename, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { cacheFolder } from '../../domain/cache-folder.js';
import { FullsendError } from '../../domain/errors.js';
import type { Machine } from './machine.js';
import { runProgram } from './program.js';

export type Program = 'openshell' | 'openshell-gateway';

interface Release {
  version: string;
  url: string;
  /** By Node's name for the processor: each program's build, and the SHA-256 of its archive. */
  builds: Partial<Record<NodeJS.Architecture, Record<Program, [target: string, sha256: string]>>>;
}

const RELEASE: Release = {
  version: '0.1.5',
  url: 'https://github.com/NVIDIA/OpenShell/releases/download',
  builds: {
    x64: {
      openshell: [
        'x86_64-unknown-linux-musl',
        'ca1ad6e6fbb4a6cd407e95763391b8ecff02912e7d9c467e7ca22696fe80af69',
      ],
      'openshell-gateway': [
        'x86_64-unknown-linux-gnu',
        '6ed6a6aff420c65250082cc1db48dc6271a6f5eec0e0068133566ffae4aa788b',
      ],
    },
    arm64: {
      openshell: [
        'aarch64-unknown-linux-musl',
        '30c949b4ac07a9c8245c1248eb82e4eb241615134fcabf3c9bf30dec7d00addf',
      ],
      'openshell-gateway': [
        'aarch64-unknown-linux-gnu',
        '125f9f43b8d06da8280c78089904a6da2faa7c4cb03f82db3b31fc980cf6c62d',
      ],
    },
  },
};

/** The path of one of OpenShell's programs. It appears whole or not at all, so installers may race. */
export async function install(
  program: Program,
  { environment, log, signal }: Machine,
  release = RELEASE,
): Promise<string> {
  const build = process.platform === 'linux' && release.builds[process.arch]?.[program];
  if (!build)
    throw new FullsendError(
      'fullsend drives OpenShell only from Linux on x64 or arm64, because it sends its own programs in.',
      'Run it in a Linux virtual machine, or in a job with `runs-on: ubuntu-latest`.',
    );
  if (environment.FULLSEND_OPENSHELL_BIN) return resolve(environment.FULLSEND_OPENSHELL_BIN, program);
  const folder = join(cacheFolder(environment), `openshell-${release.version}`);
  const path = join(folder, program);
  if (existsSync(path)) return path;

  const [target, sha256] = build;
  const url = `${release.url}/v${release.version}/${program}-${target}.tar.gz`;
  const remedy =
    'Check that this machine reaches it, or name a folder that holds OpenShell in FULLSEND_OPENSHELL_BIN.';
  const call = { env: environment, signal, problem: `Could not install ${url}`, remedy };
  log.info(`Installing ${program} ${release.version} in ${folder}`);
  await mkdir(folder, { recursive: true });
  const staging = await mkdtemp(join(folder, 'installing-'));
  const archive = join(staging, 'archive');
  try {
    await runProgram(['curl', '-fsSL', '--retry', '3', '--max-time', '300', '-o', archive, url], call);
    const bytes = await readFile(archive);
    if (createHash('sha256').update(bytes).digest('hex') !== sha256)
      throw new FullsendError(
        `${url} does not match the checksum that fullsend pins, so it was not installed.`,
        remedy,
      );
    await runProgram(['tar', '-xzf', archive, '-C', staging, '--no-same-owner'], call);
    await rename(join(staging, program), path);
    return path;
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}
