import { once } from 'node:events';
import http, { type IncomingMessage, type OutgoingHttpHeaders, type ServerResponse } from 'node:http';
import https from 'node:https';
import { pipeline } from 'node:stream/promises';

/** One request from the sandbox. The signal fires when the sandbox hangs up. */
export interface Exchange {
  request: IncomingMessage;
  response: ServerResponse;
  signal: AbortSignal;
}

interface Outgoing {
  method: string;
  headers: OutgoingHttpHeaders;
  body?: string;
  signal: AbortSignal;
}

const NOT_PASSED_BACK = /^(connection|keep-alive|transfer-encoding|set-cookie)$/;

/** Not `fetch`, which would decode bodies and give up on a model that thinks for five minutes. */
export async function send(url: URL, { body, ...options }: Outgoing): Promise<IncomingMessage> {
  const request = (url.protocol === 'https:' ? https : http).request(url, options);
  // An error after the reply has begun also reaches the reply's own stream.
  request.on('error', () => undefined).end(body);
  const [reply] = (await once(request, 'response')) as [IncomingMessage];
  return reply;
}

export function headersMatching(message: IncomingMessage, names: RegExp): OutgoingHttpHeaders {
  return Object.fromEntries(Object.entries(message.headers).filter(([name]) => names.test(name)));
}

export async function passBack(reply: IncomingMessage, response: ServerResponse): Promise<void> {
  const headers = Object.entries(reply.headers).filter(([name]) => !NOT_PASSED_BACK.test(name));
  response.writeHead(reply.statusCode ?? 502, Object.fromEntries(headers)).flushHeaders();
  await pipeline(reply, response);
}

/** The path goes under the base URL's own, as a gateway or GitHub Enterprise Server needs. */
export function under(baseUrl: string, path: string): URL {
  return new URL(baseUrl.replace(/\/+$/, '') + path);
}
