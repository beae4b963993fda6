import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { cacheFolder } from '../domain/cache-folder.js';
import type { Environment } from '../domain/environment.js';
import { FullsendError, messageOf } from '../domain/errors.js';
import type { RuntimeHost } from './runtime.js';

/** An npm package that works without its dependencies and its install script. */
export interface PinnedPackage {
  name: string;
  version: string;
  /** As `npm view NAME@VERSION dist.integrity` prints it. */
  integrity: string;
}

/** A program's builds. These are its platform packages, since its main one would only download them. */
export interface Program extends Record<'x64' | 'arm64', PinnedPackage> {
  /** Where it is mounted, under `GUEST.tools`. */
  name: string;
}

const TIME_LIMIT_MS = 10 * 60_000;

export function pinOf(program: Program): PinnedPackage {
  const { arch } = process;
  if (arch === 'x64' || arch === 'arm64') return program[arch];
  throw new FullsendError(
    `There is no build of ${program.name} for ${arch}.`,
    'Use an x64 or arm64 machine.',
  );
}

/** Named as `npm pack` names its archive. */
export function folderOf({ name, version }: PinnedPackage, environment: Environment): string {
  return join(cacheFolder(environment), `${name.replace('@', '').replace('/', '-')}-${version}`);
}

/** The folder that holds the package. It appears whole or not at all, so installers may race. */
export async function installPinned(
  pinned: PinnedPackage,
  host: Pick<RuntimeHost, 'environment' | 'log'>,
): Promise<string> {
  const folder = folderOf(pinned, host.environment);
  if (existsSync(folder)) return folder;

  const { dir: cache, base: archiveName } = parse(folder);
  const spec = `${pinned.name}@${pinned.version}`;
  host.log.info(`Installing ${spec} in ${cache}`);
  let staging: string | undefined;
  try {
    await mkdir(cache, { recursive: true });
    staging = await mkdtemp(join(cache, 'installing-'));
    const options = { cwd: staging, env: host.environment, timeout: TIME_LIMIT_MS };
    // The prefix keeps npm from reading the settings of a project around the cache.
    const flags = [
      '--prefix=.',
      '--cache=npm-cache',
      '--ignore-scripts',
      '--loglevel=error',
      '--no-update-notifier',
    ];
    await promisify(execFile)('npm', ['pack', spec, ...flags], options);
    await checkIntegrity(join(staging, `${archiveName}.tgz`), pinned);
    await promisify(execFile)('tar', ['-xzf', `${archiveName}.tgz`, '--no-same-owner'], options);
    await rename(join(staging, 'package'), folder);
  } catch (error) {
    if (existsSync(folder)) return folder;
    if (error instanceof FullsendError) throw error;
    throw new FullsendError(
      `Could not install ${spec} (${messageOf(error).replace(/\s+/g, ' ').trim().slice(0, 500)}).`,
      `Check that npm is on PATH and reaches its registry, and that ${cache} is writable (FULLSEND_CACHE_DIR moves it).`,
    );
  } finally {
    if (staging) await rm(staging, { recursive: true, force: true });
  }
  return folder;
}

async function checkIntegrity(archive: string, { name, version, integrity }: PinnedPackage): Promise<void> {
  const hash = createHash('sha512');
  await pipeline(createReadStream(archive), hash);
  if (`sha512-${hash.digest('base64')}` === integrity) return;
  throw new FullsendError(
    `The registry's ${name}@${version} does not match the checksum that fullsend pins, so it was not installed.`,
    'Check the registry that `npm config get registry` names.',
  );
}
