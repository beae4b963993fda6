import { posix } from 'node:path';
import { GitError, type Git } from './git.js';

/** The contents of these objects, in order, from one git process. */
export async function readObjects(git: Git, shas: string[]): Promise<Buffer[]> {
  if (shas.length === 0) return [];
  const { stdout } = await git.run(['cat-file', '--batch=%(objectsize)'], { input: shas.join('\n') });
  let at = 0;
  return shas.map(() => {
    const start = stdout.indexOf('\n', at) + 1;
    const end = start + sizeFrom(stdout.toString('utf8', at, start - 1));
    at = end + 1;
    return stdout.subarray(start, end);
  });
}

export async function objectSizes(git: Git, shas: string[]): Promise<number[]> {
  if (shas.length === 0) return [];
  const sizes = await git.text(['cat-file', '--batch-check=%(objectsize)'], { input: shas.join('\n') });
  return sizes.split('\n').map(sizeFrom);
}

/** Git reports a missing object in place of its size, and still succeeds. */
function sizeFrom(line: string): number {
  if (!/^\d+$/.test(line)) throw new GitError('cat-file', line);
  return Number(line);
}

export const SUBMODULE_MODE = '160000';

/** Whether a tree entry of this mode is a file or a link, rather than a submodule or nothing. */
export function isBlobMode(mode: string): boolean {
  return mode.startsWith('10') || mode.startsWith('12');
}

/** A file's text at a commit, through any links. One that leads to no file there is absent, unless `onBrokenLink` throws. */
export async function readFileAt(
  git: Git,
  { commit, path }: { commit: string; path: string },
  onBrokenLink?: () => never,
): Promise<string | undefined> {
  const { stdout } = await git.run(['cat-file', '--batch', '--follow-symlinks'], {
    input: `${commit}:${posix.normalize(path)}\n`,
    tolerate: path.startsWith('..') ? [128] : [],
  });
  const body = stdout.indexOf('\n') + 1;
  const header = stdout.toString('utf8', 0, body);
  if (/^\w+ blob \d+\n/.test(header)) return stdout.subarray(body, -1).toString();
  if (/^(symlink|dangling|loop) \d+\n/.test(header)) onBrokenLink?.();
  return undefined;
}
