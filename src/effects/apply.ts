import type { Effect } from '../domain/effect.js';
import { redact } from '../text/secrets.js';
import { close } from './close.js';
import { postComment } from './comment.js';
import { describeEffect } from './describe.js';
import { fileIssue } from './file-issue.js';
import { handOff } from './handoff.js';
import { changeLabels } from './labels.js';
import { openPull } from './open-pull.js';
import type { ApplyContext, Done, Publication } from './publication.js';
import { push } from './push.js';
import type { Receipt } from './receipt.js';
import { postReplies } from './replies.js';
import { postReview } from './review.js';
import { makeMove } from './scheduling.js';
import { untilCertain } from './uncertain.js';

async function perform(effect: Effect, plan: Effect[], publication: Publication): Promise<Done | undefined> {
  const { forge, thread } = publication;
  switch (effect.kind) {
    case 'comment':
      return postComment(effect, publication);
    case 'review':
      return postReview(effect, publication);
    case 'file-issue':
      return fileIssue(effect, publication);
    case 'push':
      return push(effect, publication);
    case 'open-pull':
      return openPull(effect, publication);
    case 'change-pull':
    case 'run-workflow':
      return makeMove(effect, publication);
    case 'labels':
      await changeLabels(effect, publication);
      break;
    case 'close':
      await close(effect, publication);
      break;
    case 'script':
      await publication.runScript?.();
      break;
    case 'handoff':
      await handOff(effect, publication);
      break;
    case 'withdraw-auto-merge':
      await forge.withdrawAutoMerge(effect.number);
      break;
    case 'project-fields':
      await forge.setProjectFields(
        thread.number,
        { owner: effect.owner, project: effect.project },
        effect.fields,
      );
      break;
    case 'reply': {
      const replies = plan.filter((candidate) => candidate.kind === 'reply');
      if (effect === replies[0]) await postReplies(replies, publication);
    }
  }
  return undefined;
}

/** Carries out a plan in order. It is safe to repeat after a crash at any write. */
export async function apply(effects: Effect[], context: ApplyContext): Promise<Receipt[]> {
  const { forge, thread, secrets, trace } = context;
  const publication: Publication = {
    ...context,
    thread: structuredClone(thread),
    receipts: [],
    filed: new Map(),
  };
  async function reread(): Promise<void> {
    publication.thread = await forge.thread(thread.number);
    publication.filed.clear();
  }
  for (const effect of effects) {
    const done = await untilCertain(() => perform(effect, effects, publication), reread);
    publication.receipts.push({ effect, ...done });
    trace.record({ type: 'effect', description: await redact(describeEffect(effect), secrets) });
  }
  return publication.receipts;
}
