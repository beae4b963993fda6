import { messageOf } from '../domain/errors.js';
import { NEVER_CONNECTED, type Answer } from './failures.js';
import { ForgeError } from './forge.js';
import { lightFetch } from './light-fetch.js';

export interface Reply {
  /** Parsed if it is JSON. */
  data: unknown;
  headers: Record<string, string>;
}

interface Request {
  method: string;
  headers: Record<string, string>;
  body?: unknown;
  /** The answer is plain text, such as a file or a log. */
  raw?: boolean;
}

/** Sends one request, once. `persist` decides whether to send it again. */
export async function sendJson(url: string, { method, headers, body, raw }: Request): Promise<Answer<Reply>> {
  try {
    const reply = await lightFetch(url, {
      method,
      headers: { 'user-agent': 'fullsend', 'content-type': 'application/json', ...headers },
      body: body === undefined ? undefined : JSON.stringify(body),
    });
    const { status = 0 } = reply;
    const received = Object.fromEntries([...reply.headers].map(([name, value]) => [name, String(value)]));
    if (status === 204) return { response: { data: undefined, headers: received } };
    const text = await reply.text();
    if (status >= 300) return { failure: { status, headers: received, message: text } };
    return { response: { data: raw ? text : JSON.parse(text), headers: received } };
  } catch (error) {
    if (error instanceof ForgeError) throw error;
    const { code = '' } = error as { code?: string };
    return { failure: { message: messageOf(error) || code, unsent: NEVER_CONNECTED.includes(code) } };
  }
}
