import type { Block, LineComment, ReviewEffect } from '../domain/effect.js';
import type { Review, Thread } from '../domain/thread.js';
import type { NewReview } from '../forge/forge.js';
import {
  findingIdOf,
  findingMarker,
  isWrite,
  markerWord,
  writeMarker,
  writingAgentOf,
} from '../state/markers.js';
import { inlineCode } from '../text/markdown.js';
import { compose, type Done, type Publication } from './publication.js';
import { isRefusal } from './uncertain.js';

const MAX_LINE_COMMENTS = 50;
const LINE_COMMENT_LIMIT = 16_000;

const STATED_VERDICTS = {
  approve: '**Verdict: approve.** This identity may not give a formal verdict here.',
  'request-changes': '**Verdict: changes requested.** This identity may not give a formal verdict here.',
  comment: '',
};

/** One way to submit a review: with its verdict or as a comment, and with how many comments on their lines. */
interface Form {
  verdict: ReviewEffect['verdict'];
  inline: number;
}

function newComments({ comments }: ReviewEffect, { pull }: Thread): LineComment[] {
  const posted = new Set(pull?.lineThreads.flatMap((thread) => thread.comments.slice(0, 1).map(findingIdOf)));
  return comments.filter(({ findingId }) => !posted.has(markerWord(findingId)));
}

/** Best first. A refusal does not say whether the verdict or a position was at fault, so each is tried without the other. */
function formsOf({ verdict, comments }: ReviewEffect, { thread, forge }: Publication): Form[] {
  // An identity that fires events may be several accounts, of which one can review another's pull request.
  const ownPull = thread.ours && !forge.firesEvents;
  const verdicts = new Set<Form['verdict']>(ownPull ? ['comment'] : [verdict, 'comment']);
  const counts = new Set([Math.min(comments.length, MAX_LINE_COMMENTS), 0]);
  return [...counts].flatMap((inline) => [...verdicts].map((form) => ({ verdict: form, inline })));
}

async function inForm(
  effect: ReviewEffect,
  form: Form,
  key: string,
  publication: Publication,
): Promise<NewReview> {
  const stated = form.verdict === effect.verdict ? '' : STATED_VERDICTS[effect.verdict];
  const moved = effect.comments
    .slice(form.inline)
    .flatMap(({ path, line, body }): Block[] => [inlineCode(`${path}:${line}`), ...body]);
  const comments = effect.comments
    .slice(0, form.inline)
    .map(async ({ findingId, path, line, side, body }) => ({
      path,
      line,
      side,
      body: await compose(
        { markers: [findingMarker(findingId)], body, limit: LINE_COMMENT_LIMIT },
        publication,
      ),
    }));
  return {
    verdict: form.verdict,
    sha: effect.sha,
    comments: await Promise.all(comments),
    body: await compose(
      { markers: [writeMarker(key)], body: [stated, ...effect.body, ...moved] },
      publication,
    ),
  };
}

/** Returns whether the forge took the verdict as a formal one. */
async function submit(effect: ReviewEffect, key: string, publication: Publication): Promise<boolean> {
  if (effect.verdict === 'comment' && effect.comments.length === 0) return false;
  let refusal: unknown;
  for (const form of formsOf(effect, publication)) {
    try {
      await publication.forge.createReview(
        publication.thread.number,
        await inForm(effect, form, key, publication),
      );
      return form.verdict !== 'comment';
    } catch (error) {
      // Whoever may not even comment will fare no better with another form.
      if (!isRefusal(error) || (error.failure !== 'rejected' && form.verdict === 'comment')) throw error;
      refusal = error;
    }
  }
  throw refusal;
}

async function retire(
  earlier: Review[],
  standing: Review['state'] | undefined,
  { forge, run, log }: Publication,
): Promise<void> {
  // Other workflows write as GITHUB_TOKEN too, and a reply in a thread is a review of its own.
  const isUnmarked = ({ ours, state }: Review) =>
    run.agent === 'review' && ours && forge.firesEvents && state !== 'commented';
  const superseded = earlier.filter((review) => {
    const agent = writingAgentOf(review);
    return agent ? agent === run.agent : isUnmarked(review);
  });
  const dismiss = superseded
    .filter(({ state }) => (state === 'approved' || state === 'changes_requested') && state !== standing)
    .map(({ id }) => id);
  const hide = superseded.filter(({ hidden }) => !hidden).map(({ id }) => id);
  if (dismiss.length + hide.length === 0) return;
  try {
    await forge.retireReviews({ dismiss, hide, message: 'A newer review replaces this one.' });
  } catch (error) {
    if (!isRefusal(error)) throw error;
    log.warn(`An earlier review could not be withdrawn, so a maintainer has to dismiss it. ${error.message}`);
  }
}

export async function postReview(effect: ReviewEffect, publication: Publication): Promise<Done> {
  const { thread, run } = publication;
  const key = `${run.id}-${run.agent}`;
  const reviews = thread.pull?.reviews ?? [];
  const posted = reviews.find((review) => isWrite(review, key));
  const formal = posted
    ? posted.state !== 'commented'
    : await submit({ ...effect, comments: newComments(effect, thread) }, key, publication);
  // An old approval was for another commit, so it stands only beside a new one.
  const standing = {
    approve: formal ? 'approved' : undefined,
    'request-changes': 'changes_requested',
    comment: undefined,
  } as const;
  await retire(
    posted ? reviews.slice(0, reviews.indexOf(posted)) : reviews,
    standing[effect.verdict],
    publication,
  );
  return { formal };
}
