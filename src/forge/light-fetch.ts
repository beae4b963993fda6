import { addAbortSignal } from 'node:stream';
import { HttpClient } from '@actions/http-client';
import { LIMITS, readAtMost, textOfAtMost, TooLarge } from '../domain/limits.js';
import { ForgeError } from './forge.js';

const TIME_LIMIT_MS = 30_000;

/** It follows redirects without the credential, and obeys the runner's proxy settings. */
const client = new HttpClient(undefined, [], { keepAlive: true, socketTimeout: TIME_LIMIT_MS });

/** As much of `fetch` as Octokit uses. The real one takes longer to start than all the rest of Route. */
export async function lightFetch(
  url: string,
  request: { method: string; headers: Record<string, string>; body?: string },
) {
  const { message } = await client.request(request.method, url, request.body ?? null, request.headers);
  const body = addAbortSignal(AbortSignal.timeout(TIME_LIMIT_MS), message);
  // An unread body would hold its connection.
  if (message.statusCode === 204) body.resume();
  return {
    url,
    status: message.statusCode,
    headers: new Map(Object.entries(message.headers)),
    body,
    text: () => readReply(body),
    arrayBuffer: () => readAtMost(body, LIMITS.replyBytes),
  };
}

/** Asking again would bring as much again, so too large an answer is final. */
export function readReply(body: AsyncIterable<Uint8Array>): Promise<string> {
  return textOfAtMost(body, LIMITS.replyBytes).catch((error: unknown) => {
    if (!(error instanceof TooLarge)) throw error;
    throw new ForgeError(
      'rejected',
      `An answer of the API cannot be read: ${error.message}.`,
      "Check that the API's address is right, and that no proxy answers in its place.",
    );
  });
}
