import { sep } from 'node:path';
import { FullsendError } from './errors.js';

/** A path of this machine as git and the configuration write it. Only on Windows is that another. */
export function withSlashes(path: string): string {
  return path.replaceAll(sep, '/');
}

/** `what` is a plural, such as "Agents". */
export function requireLinux(what: string): void {
  if (process.platform === 'linux') return;
  const place = process.platform === 'win32' ? 'WSL 2' : 'a Linux virtual machine (Lima or Colima will do)';
  throw new FullsendError(
    `${what} run only on Linux.`,
    `Run fullsend in ${place}, or in a job with \`runs-on: ubuntu-latest\`.`,
  );
}
