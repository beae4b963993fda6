import type { SecureContext } from 'node:tls';
import { Refusal } from './refusal.js';
import { type Exchange, headersMatching, passBack, send } from './upstream.js';

/** Whether a URL's host and port belong to a package registry. */
export type IsRegistry = (url: URL) => Promise<boolean>;

/** No login is among them, so a token that an agent was handed is of no use. */
const PASSED_ON =
  /^(accept|accept-encoding|user-agent|range|if-(none-match|modified-since|range)|content-(type|encoding)|git-protocol)$/;
/** A git fetch and an npm audit are reads that travel as POST. */
const READING_POST =
  /^(\/[\w.~@-]+)*\/(git-upload-pack|-\/npm\/v1\/security\/(advisories\/bulk|audits(\/quick)?))$/;

export async function serveRegistry(
  exchange: Exchange,
  url: URL,
  secureContext: SecureContext | undefined,
): Promise<void> {
  const { request, response, signal } = exchange;
  const { method = 'GET' } = request;
  const body = method === 'POST' && READING_POST.test(url.pathname) ? request : undefined;
  if (!body && method !== 'GET' && method !== 'HEAD') throw new Refusal('registries are read-only');
  const headers = headersMatching(request, PASSED_ON);
  await passBack(await send(url, { method, headers, body, signal, secureContext }), response);
}
