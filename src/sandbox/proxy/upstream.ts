import { once } from 'node:events';
import http, {
  type IncomingHttpHeaders,
  type IncomingMessage,
  type OutgoingHttpHeaders,
  type ServerResponse,
} from 'node:http';
import https from 'node:https';
import type { LookupFunction } from 'node:net';
import { pipeline } from 'node:stream/promises';
import type { SecureContext } from 'node:tls';
import { proxyFor } from '../../outbound/proxy-choice.js';

/** One request from the sandbox. The signal fires when the sandbox hangs up. */
export interface Exchange {
  request: IncomingMessage;
  response: ServerResponse;
  signal: AbortSignal;
}

interface Outgoing {
  method: string;
  headers: OutgoingHttpHeaders;
  /** Text, or a request whose body is passed on as it comes. */
  body?: string | IncomingMessage | undefined;
  secureContext?: SecureContext | undefined;
  lookup?: LookupFunction | undefined;
  signal: AbortSignal;
}

const NOT_PASSED_BACK = /^(connection|keep-alive|transfer-encoding|set-cookie)$/;

/** Not `fetch`, which would decode bodies and give up on a model that thinks for five minutes. */
export async function send(url: URL, { body, ...options }: Outgoing): Promise<IncomingMessage> {
  const proxy = proxyFor(url);
  const agent = proxy
    ? (await import('../../outbound/through-proxy.js')).agentThrough(proxy, url)
    : undefined;
  const framing = typeof body === 'object' && headersMatching(body, /^(content-length|transfer-encoding)$/);
  const headers = { ...options.headers, ...framing };
  const request = (url.protocol === 'https:' ? https : http).request(url, { ...options, headers, agent });
  // An error after the reply has begun also reaches the reply's own stream.
  request.on('error', () => undefined);
  if (typeof body === 'object') body.pipe(request);
  else request.end(body);
  const [reply] = (await once(request, 'response')) as [IncomingMessage];
  return reply;
}

export function headersMatching(message: IncomingMessage, names: RegExp): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(message.headers).filter(([name]) => names.test(name)));
}

export async function passBack(reply: IncomingMessage, response: ServerResponse): Promise<void> {
  const headers = Object.entries(reply.headers).filter(([name]) => !NOT_PASSED_BACK.test(name));
  response.writeHead(reply.statusCode ?? 502, Object.fromEntries(headers)).flushHeaders();
  await pipeline(reply, response);
}

/** Undefined if it is too large. It is read to its end even so, for the client to take the answer. */
export async function readBody(request: IncomingMessage, maxBytes: number): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    bytes += chunk.length;
    if (bytes <= maxBytes) chunks.push(chunk);
  }
  return bytes > maxBytes ? undefined : Buffer.concat(chunks);
}

/** Without the brackets of an IPv6 address. */
export function hostOf({ hostname }: URL): string {
  return hostname.replace(/^\[|\]$/g, '');
}

export function portOf({ port, protocol }: URL): number {
  return Number(port || (protocol === 'https:' ? 443 : 80));
}

/** The path goes under the base URL's own, as a gateway or GitHub Enterprise Server needs. */
export function under(baseUrl: string, path: string): URL {
  return new URL(baseUrl.replace(/\/+$/, '') + path);
}
