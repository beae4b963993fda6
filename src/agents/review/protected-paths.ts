import { posix } from 'node:path';
import { pathsIn, type ChangedFile } from '../../git/diff.js';

/** The paths, old and new, that only a person may approve a change to. */
export function protectedAmong(files: Pick<ChangedFile, 'path' | 'oldPath'>[], entries: string[]): string[] {
  const prefixes = entries.map((entry) => entry.toLowerCase().replace(/^\.?\//, ''));
  return pathsIn(files).filter((path) => prefixes.some((prefix) => covers(prefix, path.toLowerCase())));
}

/** The added slash catches a link in a folder's place. A bare name, like `Dockerfile`, counts in any folder. */
function covers(prefix: string, path: string): boolean {
  return `${path}/`.startsWith(prefix) || `${posix.basename(path)}.`.startsWith(`${prefix}.`);
}
