import { validate, type PostedFinding, type PostedReview } from '#generated/posted-review';
import { describeSchemaErrors } from '../../config/schema-errors.js';
import type { Block, Effect, LineComment } from '../../domain/effect.js';
import { FullsendError } from '../../domain/errors.js';
import { parseObject } from '../../domain/json.js';
import { parseHunks, type FileDiff } from '../../git/diff.js';
import { blocksOf } from '../../text/blocks.js';
import { inlineCode } from '../../text/markdown.js';
import { findingId } from './findings.js';
import { REVIEW_STICKY } from './memory.js';

/** A review that a user's script hands in: JSON, or else text for a comment. `head` overrides the one it names. */
export function parsePostedReview(text: string, head: string | undefined): PostedReview {
  const given = parseObject(text);
  const fields = Object.keys(given).length > 0 && !Array.isArray(given) ? given : { body: text };
  const review: unknown = {
    ...fields,
    ...('action' in fields && typeof fields.action === 'string' && { action: fields.action.toLowerCase() }),
    ...(head && { head_sha: head }),
  };
  if (!validate(review))
    throw new FullsendError(
      `The review cannot be posted: ${describeSchemaErrors(validate.errors).slice(0, 3).join(' ')}`,
      'Correct it.',
    );
  if (!review.body?.trim() && review.action !== 'failure')
    throw new FullsendError('The review has no `body`.', 'Give it one.');
  return review;
}

export function isStale({ head_sha: reviewed }: PostedReview, head: string): boolean {
  return !!reviewed && reviewed.toLowerCase() !== head;
}

/** The script has decided, so none of the built-in review's own rules apply. */
export function planPostedReview(
  review: PostedReview,
  { head, diff }: { head: string; diff: FileDiff[] },
): Effect[] {
  const { action = 'comment', body = '', reason = 'no reason was given', findings = [] } = review;
  const sticky = (...blocks: Block[]): Effect => ({ kind: 'comment', sticky: REVIEW_STICKY, body: blocks });
  if (isStale(review, head))
    return [
      sticky(
        `The review was of ${review.head_sha ?? ''}, and the head is now ${head}, so it was not posted.`,
      ),
    ];
  if (action === 'failure')
    return [sticky(`This pull request was not reviewed: ${inlineCode(reason)}.`, ...blocksOf(body))];

  const shown = new Map(diff.map(({ path, patch }) => [path, headLines(patch)]));
  return [
    { kind: 'comment', sticky: REVIEW_STICKY, body: blocksOf(body), state: { head } },
    {
      kind: 'review',
      verdict: action === 'reject' ? 'request-changes' : action,
      sha: head,
      body: action === 'approve' ? [] : ['The review comment on this pull request has the details.'],
      comments: findings.filter(({ file = '', line = 0 }) => shown.get(file)?.has(line)).map(lineComment),
    },
  ];
}

function headLines(patch: Buffer): Set<number> {
  const lines = parseHunks(patch).flatMap((hunk) => hunk.lines.filter(({ sign }) => sign !== '-'));
  return new Set(lines.map(({ number }) => number));
}

function lineComment({
  severity = 'info',
  category = '',
  file = '',
  line = 0,
  description,
  remediation,
}: PostedFinding): LineComment {
  return {
    findingId: findingId(JSON.stringify([file, line, description])),
    path: file,
    line,
    side: 'head',
    body: [
      `**[${severity}]** ${category}`,
      description,
      remediation ? `**Suggested fix:** ${remediation}` : '',
    ],
  };
}
