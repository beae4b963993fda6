import { posix } from 'node:path';

/** The workflow that only tells ours of a fork's pull request. It is no CI. */
export const FORK_SIGNAL = /^fullsend-fork-pr\.ya?ml$/;

/** GitHub may name a workflow with its folder and a ref. */
export function fileOf(workflow: string): string {
  return posix.basename(workflow.replace(/@.*/, ''));
}
