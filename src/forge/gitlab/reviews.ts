import { REVIEW_STATES } from '../../domain/thread.js';
import { parseHunks } from '../../git/diff.js';
import { inlineCode } from '../../text/markdown.js';
import { whenMissing } from '../failures.js';
import { ForgeError, type ForgeWriter, type NewReview } from '../forge.js';
import type { Client } from './client.js';
import { reviewIn, reviewNote } from './conversation.js';
import { createNote, updateNote } from './notes.js';
import { pathOf } from './numbers.js';
import { outgoing } from './quick-actions.js';
import type { MergeRequest, User } from './shapes.js';

interface Diff {
  old_path: string;
  new_path: string;
  diff: string;
}

/** A line that did not change has to be named by both of its numbers, and any other by one. */
function linesAt({ diff }: Diff, { line, side }: NewReview['comments'][number]): object | undefined {
  let shift = 0;
  for (const { sign, number } of parseHunks(Buffer.from(diff)).flatMap(({ lines }) => lines)) {
    const lines = {
      '+': { new_line: number, old_line: undefined },
      '-': { new_line: undefined, old_line: number },
      ' ': { new_line: number, old_line: number - shift },
    }[sign];
    if (lines[side === 'head' ? 'new_line' : 'old_line'] === line) return lines;
    shift += { '+': 1, '-': -1, ' ': 0 }[sign];
  }
  return undefined;
}

/** All are placed before any is written, so that a refusal leaves nothing behind. */
async function discussionsFor(client: Client, path: string, request: MergeRequest, review: NewReview) {
  const diffs = review.comments.length > 0 ? await client.list<Diff>(`${path}/diffs`) : [];
  return review.comments.map((comment) => {
    const file = diffs.find(({ new_path }) => new_path === comment.path);
    const lines = file && request.diff_refs?.head_sha === review.sha && linesAt(file, comment);
    if (!lines)
      throw new ForgeError(
        'rejected',
        `${comment.path}:${comment.line} is not in the merge request's current diff.`,
        'Review its latest commit.',
      );
    const { old_path, new_path } = file;
    const position = { position_type: 'text', ...request.diff_refs, old_path, new_path, ...lines };
    return { comment, position };
  });
}

async function approve(client: Client, path: string, { author }: MergeRequest, sha: string): Promise<void> {
  const self = await client.self();
  // GitLab may allow it, and it would then count among the required approvals.
  if (author?.id === self.id)
    throw new ForgeError('rejected', 'fullsend does not approve its own merge request.', 'A person can.');
  const { approved_by } = await client.get<{ approved_by: { user: User }[] }>(`${path}/approvals`);
  if (!approved_by.some(({ user }) => user.id === self.id))
    await client.write('POST', `${path}/approve`, { sha });
}

function locate(id: string): { path: string; own: string } {
  const [number, own = ''] = id.split(':');
  return { path: pathOf(Number(number)), own };
}

export function reviewWrites(client: Client) {
  return {
    async createReview(number, review) {
      const { verdict, sha } = review;
      const path = pathOf(number);
      const request = await client.get<MergeRequest>(path);
      const discussions = await discussionsFor(client, path, request, review);
      if (verdict === 'approve') await approve(client, path, request, sha);
      const parts = [review.body];
      for (const { comment, position } of discussions) {
        await client
          .write('POST', `${path}/discussions`, { body: outgoing(comment.body), position })
          .catch((error: unknown) => {
            // Refusing the review now would have it sent again, with the remarks that are already there.
            if (!(error instanceof ForgeError && error.failure === 'rejected')) throw error;
            parts.push(inlineCode(`${comment.path}:${comment.line}`), comment.body);
          });
      }
      // Last, since it is what says that the review has been posted.
      await createNote(client, number, {
        body: reviewNote({ state: REVIEW_STATES[verdict], sha, hidden: false, body: parts.join('\n\n') }),
      });
    },

    async retireReviews({ dismiss, hide, message }) {
      for (const id of new Set([...dismiss, ...hide])) {
        const { path, own } = locate(id);
        const review = reviewIn((await client.get<{ body: string }>(`${path}/notes/${own}`)).body);
        if (!review) continue;
        const state = dismiss.includes(id) ? 'dismissed' : review.state;
        if (review.state === 'approved' && state === 'dismissed')
          await client.write('POST', `${path}/unapprove`).catch(whenMissing(undefined));
        const body = review.hidden ? review.body : `${review.body}\n\n_${message}_`;
        await updateNote(client, Number(own), reviewNote({ ...review, state, hidden: true, body }));
      }
    },

    async answerThreads(answers) {
      for (const { threadId, body, resolve } of answers) {
        const { path, own } = locate(threadId);
        if (body) await client.write('POST', `${path}/discussions/${own}/notes`, { body: outgoing(body) });
        if (resolve) await client.write('PUT', `${path}/discussions/${own}`, { resolved: true });
      }
    },
  } satisfies Partial<ForgeWriter>;
}
