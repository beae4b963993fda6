import type { IncomingMessage, ServerResponse } from 'node:http';
import { byteSize, LIMITS } from '../../domain/limits.js';
import type { ApiAccess } from '../../forge/forge.js';
import { readGraphqlBody } from './graphql.js';
import { Refusal } from './refusal.js';
import { type Exchange, headersMatching, passBack, readBody, send, under } from './upstream.js';

const PASSED_ON = /^(accept|range|graphql-features)$/;
const HOLDS_TALK =
  /^\/(search\/|repos\/[^/]+\/[^/]+\/(issues|pulls|actions|commits\/[^/]+\/(pulls|comments)))/;
const MAX_REDIRECTS = 3;

/** Whether this is the forge's API host, which a client may name without its port. */
export function isForgeHost({ hostname, port }: URL, api: ApiAccess): boolean {
  const base = new URL(api.baseUrl);
  return hostname === base.hostname && (port === '' || port === base.port);
}

/** The API path that a client such as `gh` means by an address, if it means one. */
export function forgePathOf(url: URL, api: ApiAccess): string | undefined {
  if (!isForgeHost(url, api)) return undefined;
  const path = url.pathname + url.search;
  return url.hostname.startsWith('api.') ? path : /^\/api(?:\/v3)?(\/.*)$/.exec(path)?.[1];
}

/** `asked` is the address that the sandbox used. */
export async function serveForge(
  exchange: Exchange,
  { path, asked }: { path: string; asked: URL },
  api: ApiAccess,
): Promise<void> {
  const { request, response, signal } = exchange;
  const headers = { 'user-agent': 'fullsend', ...headersMatching(request, PASSED_ON) };
  if (path === '/graphql') {
    const query = await readGraphqlBody(request, asked);
    const objection = await api.objectionToQuery(query);
    if (objection) throw new Refusal(objection);
    const own = { ...(await api.headers()), ...headers, 'content-type': 'application/json' };
    const reply = await send(new URL(api.graphqlUrl), {
      method: 'POST',
      headers: own,
      body: query.body,
      signal,
    });
    return passCut(reply, response, { api, asked: query.body });
  }
  if (request.method !== 'GET') throw new Refusal('the forge is read-only');
  if (!api.allows(path)) throw new Refusal('this part of the forge is closed to agents');

  let url = under(api.baseUrl, path);
  let reply = await send(url, { method: 'GET', headers: { ...(await api.headers()), ...headers }, signal });
  // Logs and archives are redirects to signed URLs, which the sandbox could not follow itself.
  for (let hops = 0; reply.headers.location; hops++) {
    reply.resume();
    if (hops === MAX_REDIRECTS) throw new Refusal('the forge redirected too often');
    url = new URL(reply.headers.location, url);
    reply = await send(url, { method: 'GET', headers, signal });
  }
  // GitHub's links to further pages name the repository by its number, which is closed.
  reply.headers.link &&= String(reply.headers.link).replace(
    /<[^>?]*/g,
    () => `<${asked.origin}${asked.pathname}`,
  );
  await (HOLDS_TALK.test(path) ? passCut(reply, response, { api, asked: path }) : passBack(reply, response));
}

async function passCut(
  reply: IncomingMessage,
  response: ServerResponse,
  { api: { cut }, asked }: { api: ApiAccess; asked: string },
): Promise<void> {
  if (!cut || !reply.headers['content-type']?.includes('json')) return passBack(reply, response);
  const body = await readBody(reply, LIMITS.replyBytes);
  if (!body) throw new Refusal(`the reply is over ${byteSize(LIMITS.replyBytes)}, so ask for fewer items`);
  const kept = JSON.stringify(cut(JSON.parse(body.toString()), asked));
  response
    .writeHead(reply.statusCode ?? 502, headersMatching(reply, /^(content-type|link|retry-after|x-.*)$/))
    .end(kept);
}
