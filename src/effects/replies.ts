import type { ReplyEffect } from '../domain/effect.js';
import { isWrite, writeMarker } from '../state/markers.js';
import { compose, type Publication } from './publication.js';

/** All of a plan's replies go in one request. */
export async function postReplies(replies: ReplyEffect[], publication: Publication): Promise<void> {
  const { forge, thread, run, log } = publication;
  const key = `${run.id}-reply`;
  const answers = [];
  for (const { threadId, body, resolve } of replies) {
    const lineThread = thread.pull?.lineThreads.find(({ id }) => id === threadId);
    if (!lineThread) {
      log.warn(`A reply was not posted, because its review thread (${threadId}) is gone.`);
      continue;
    }
    const replied = lineThread.comments.some((comment) => isWrite(comment, key));
    answers.push({
      threadId,
      body: replied ? undefined : await compose({ markers: [writeMarker(key)], body }, publication),
      resolve: resolve && !lineThread.resolved,
    });
  }
  const needed = answers.filter(({ body, resolve }) => body !== undefined || resolve);
  if (needed.length > 0) await forge.answerThreads(needed);
}
