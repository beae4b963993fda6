import type { StepContext } from '../../agents/steps.js';
import type { Branches } from '../../domain/thread.js';
import { changedFiles } from '../../git/diff.js';

/** Every path that a pull request changes, on both sides of a rename. */
export async function pathsOf(
  { headSha, baseSha }: Pick<Branches, 'headSha' | 'baseSha'>,
  { clone }: StepContext,
): Promise<string[]> {
  const [head, base] = await Promise.all([clone.fetch(headSha), clone.fetch(baseSha)]);
  const changes = await changedFiles(clone.git, await clone.mergeBase(base, head), head);
  return [...new Set(changes.flatMap(({ oldPath, path }) => [oldPath, path]))];
}
