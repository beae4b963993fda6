import type { Effect, Plan } from '../../domain/effect.js';
import { isAutomatic, type RunRequest } from '../../domain/request.js';
import type { Pull } from '../../domain/thread.js';
import { REVIEW_STICKY, type ReviewMemory } from './memory.js';

export interface Standing {
  pull: Pull;
  memory: ReviewMemory | undefined;
}

/** For a run that ended without a review. The memory of the last one stays as it is. */
export function planNotReviewed(reason: string, standing: Standing): Plan {
  return {
    effects: notice(standing, reason, 'Comment `/fs-review` to try again.'),
    summary: 'The pull request was not reviewed.',
  };
}

/** For a run whose commit is no longer the head. */
export function planStale(reviewed: string, request: RunRequest, standing: Standing): Plan {
  const head = standing.pull.headSha;
  const summary = `The head moved from ${reviewed.slice(0, 7)} to ${head.slice(0, 7)}, so no verdict was published.`;
  if (standing.memory?.head === head) return { effects: [], summary };
  const effects = notice(
    standing,
    `The head moved from ${reviewed} to ${head} during the review.`,
    'If no review of the new head follows, comment `/fs-review`.',
  );
  // Whatever started an automatic run starts the next one too. A person's request would otherwise be lost.
  if (!isAutomatic(request)) effects.push({ kind: 'handoff', to: 'review', event: { kind: 'pushed' }, head });
  return { effects, summary };
}

function notice({ pull, memory }: Standing, reason: string, footer: string): Effect[] {
  const effects: Effect[] = [
    {
      kind: 'comment',
      sticky: REVIEW_STICKY,
      body: ['**This pull request was not reviewed.**', reason],
      footer,
    },
  ];
  if (memory?.head !== pull.headSha)
    effects.unshift({ kind: 'labels', add: [], remove: ['ready-for-merge'] });
  return effects;
}
