import type { ApiAccess } from '../../forge/forge.js';
import { Refusal } from './refusal.js';
import { type Exchange, headersMatching, passBack, send, under } from './upstream.js';

const PASSED_ON = /^(accept|accept-encoding|range)$/;
const MAX_REDIRECTS = 3;

export async function serveForge(exchange: Exchange, path: string, api: ApiAccess): Promise<void> {
  const { request, response, signal } = exchange;
  if (request.method !== 'GET') throw new Refusal('the forge is read-only');
  if (!api.allows(path)) throw new Refusal('this part of the forge is closed to agents');

  const headers = { 'user-agent': 'fullsend', ...headersMatching(request, PASSED_ON) };
  let url = under(api.baseUrl, path);
  let reply = await send(url, { method: 'GET', headers: { ...(await api.headers()), ...headers }, signal });
  // Logs and archives are redirects to signed URLs, which the sandbox could not follow itself.
  for (let hops = 0; reply.headers.location; hops++) {
    reply.resume();
    if (hops === MAX_REDIRECTS) throw new Refusal('the forge redirected too often');
    url = new URL(reply.headers.location, url);
    reply = await send(url, { method: 'GET', headers, signal });
  }
  await passBack(reply, response);
}
