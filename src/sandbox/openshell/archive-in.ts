import { readdir, realpath } from 'node:fs/promises';
import { basename, dirname, join, posix } from 'node:path';
import type { Environment } from '../../domain/environment.js';
import { GUEST } from '../../domain/guest-paths.js';
import type { Mount } from '../sandbox.js';
import { runProgram } from './program.js';

/** Writes one tar archive of all that `/sandbox` starts with: the root, and a copy of each mount. */
export async function packSandbox(
  archive: string,
  { root, mounts }: { root: string; mounts: Mount[] },
  { environment, signal }: { environment: Environment; signal: AbortSignal },
): Promise<void> {
  const append = (args: string[]) =>
    runProgram(['tar', '--append', `--file=${archive}`, '--hard-dereference', ...args], {
      env: { PATH: environment.PATH },
      signal,
      problem: "The sandbox's files could not be packed",
      remedy: 'Check that GNU tar is installed and that the disk has room.',
    });
  // The root's own entry stays out: the sandbox's user may not own /sandbox.
  await append([`--directory=${root}`, ...(await readdir(root)).map((name) => `./${name}`)]);
  for (const { host, guest } of mounts) {
    const place = posix.relative(GUEST.root, guest);
    if (host === join(root, place)) continue;
    const source = await realpath(host);
    const rename = `--transform=s,^\\./[^/]*,./${place.replace(/[\\&,]/g, '\\$&')},S`;
    await append([`--directory=${dirname(source)}`, rename, `./${basename(source)}`]);
  }
}
