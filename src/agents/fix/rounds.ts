import { numberSetting, type Settings } from '../../config/runner-settings.js';
import { includesName } from '../../domain/names.js';
import { isAutomatic, type RunRequest } from '../../domain/request.js';
import type { Thread } from '../../domain/thread.js';

/** People and automatic runs share one count of rounds, but not one cap. */
export function capFor(request: RunRequest, settings: Settings): { name: string; rounds: number } {
  const [name, usual] = isAutomatic(request) ? ['ITERATION_CAP', 5] : ['ITERATION_CAP_HUMAN', 10];
  return { name, rounds: numberSetting(settings, name) ?? usual };
}

/** Why this pull request must not be changed. It is asked before the run and again before the push. */
export function reasonToStop(request: RunRequest, thread: Thread): string | undefined {
  if (thread.state !== 'open') return `The pull request is ${thread.state}.`;
  if (thread.pull?.fork) return 'The branch is in a fork, where fullsend does not push.';
  if (thread.pull?.headRef === thread.repository.defaultBranch)
    return 'The pull request comes from the default branch, where fullsend does not push.';
  if (isAutomatic(request) && includesName(thread.labels, 'fullsend-no-fix'))
    return 'The label `fullsend-no-fix` stops automatic fixes.';
  return undefined;
}
