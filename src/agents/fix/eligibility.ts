import type { Config } from '../../config/config.js';
import type { Effect } from '../../domain/effect.js';
import type { Entity } from '../../domain/event.js';
import { includesName } from '../../domain/names.js';
import { isAutomatic, type RunRequest } from '../../domain/request.js';
import type { Thread } from '../../domain/thread.js';

/** Why not even a person can have this pull request fixed. */
export function whyUnfixable({ state, pull }: Entity): string | undefined {
  if (state !== 'open') return `The pull request is ${state}, and fix works only on open ones.`;
  if (pull?.fork !== false) return 'Fix cannot push to a fork. Move the branch to this repository to use it.';
  return undefined;
}

/** Why nothing but a person's command fixes it, its author's access aside. */
export function whyNotAutomatic(pull: Entity, byCodeAgent: boolean): string | undefined {
  const barred = whyUnfixable(pull) ?? whyOptedOut(pull);
  if (barred) return barred;
  if (byCodeAgent || includesName(pull.labels, 'fullsend-fix')) return undefined;
  return 'The code agent did not open this pull request. Label it `fullsend-fix` for automatic fixes, or comment `/fs-fix`.';
}

/** What may have changed since routing. It is asked before the run and again before the push. */
export function reasonToStop(request: RunRequest, thread: Thread): string | undefined {
  const barred = whyUnfixable(thread) ?? (isAutomatic(request) ? whyOptedOut(thread) : undefined);
  if (barred || thread.pull?.headRef !== thread.repository.defaultBranch) return barred;
  return 'The pull request comes from the default branch, where fullsend does not push.';
}

function whyOptedOut({ labels }: Entity): string | undefined {
  if (!includesName(labels, 'fullsend-no-fix')) return undefined;
  return 'The pull request is labelled `fullsend-no-fix`. Remove the label, or comment `/fs-fix`.';
}

/** What follows our change request. Routing has the last word, and knows which bots count as the code agent. */
export function fixHandoff(thread: Thread, fixOn: Config['fix_on']): Effect[] {
  if (!fixOn.includes('review') || whyNotAutomatic(thread, thread.ours || thread.author.bot)) return [];
  return [{ kind: 'handoff', to: 'fix', event: { kind: 'changes-requested' }, head: thread.pull?.headSha }];
}
