import type { StepContext } from '../../agents/steps.js';
import type { Branches } from '../../domain/thread.js';
import { changedPaths } from '../../git/diff.js';

/** Every path that a pull request changes, on both sides of a rename. */
export async function pathsOf(
  { headSha, baseSha }: Pick<Branches, 'headSha' | 'baseSha'>,
  { clone }: StepContext,
): Promise<string[]> {
  const [head, base] = await Promise.all([clone.fetch(headSha), clone.fetch(baseSha)]);
  return changedPaths(clone.git, await clone.mergeBase(base, head), head);
}
