import { lookup } from 'node:dns/promises';
import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import { isIP, type LookupFunction } from 'node:net';
import type { SecureContext } from 'node:tls';
import { proxyFor } from '../../outbound/proxy-choice.js';
import type { Opening } from '../sandbox.js';
import { mayConnect } from './addresses.js';
import { readGraphqlBody } from './graphql.js';
import { placeholdersAmong, placeholdersIn, withRealValues } from './placeholders.js';
import { Refusal } from './refusal.js';
import { allowing, governing, READS } from './rules.js';
import { type Exchange, headersMatching, hostOf, passBack, send } from './upstream.js';

/** All but those that belong to one connection, or that would make the server see another request than was checked. */
const PASSED_ON =
  /^(?!(host|connection|keep-alive|te|trailer|transfer-encoding|content-length|upgrade|expect|proxy-.*|x-(http-)?method(-override)?|x-(original|rewrite)-url|x-forwarded-host|forwarded)$)/;

/** A request to one of the harness's endpoints. */
export async function serveEndpoint(
  { request, response, signal }: Exchange,
  url: URL,
  { endpoints, secureContext }: { endpoints: Opening[]; secureContext: SecureContext | undefined },
): Promise<void> {
  const { method = 'GET' } = request;
  const graphqlAt = governing(endpoints, url).find(({ protocol }) => protocol === 'graphql');
  const graphql = graphqlAt && (await readGraphqlBody(request, url, graphqlAt.graphql_max_body_bytes));
  const allowed = allowing(endpoints, { method, url, operations: graphql?.operations });
  const headers = await authorised(request, url, allowed);
  const reply = await send(url, {
    ...{ method, signal, secureContext },
    lookup: await checkedLookup(url, allowed),
    headers: { ...headers, ...(graphql && { 'content-type': 'application/json' }) },
    body: graphql?.body ?? (READS.includes(method) ? undefined : request),
  });
  await passBack(reply, response);
}

/** A credential comes only from an endpoint that allowed the request, so that no other endpoint widens its use. */
async function authorised(
  request: IncomingMessage,
  url: URL,
  allowed: Opening[],
): Promise<IncomingHttpHeaders> {
  if (placeholdersIn(url.href).length > 0) throw new Refusal('a placeholder works in headers only');
  const headers = headersMatching(request, PASSED_ON);
  const values = placeholdersAmong(headers).map(async (variable) => {
    const credential = allowed.flatMap(({ credentials }) => credentials.get(variable) ?? []).at(-1);
    if (!credential) throw new Refusal(`${variable} is not for this request (credential_endpoint_mismatch)`);
    if (url.protocol !== 'https:') throw new Refusal(`${variable} is sent over HTTPS only`);
    if (credential.isForgeToken && !READS.includes(request.method ?? ''))
      throw new Refusal(`${variable} is the job's forge token, which only reads`);
    return [variable, await credential.value()] as const;
  });
  return withRealValues(headers, new Map(await Promise.all(values)));
}

/** Resolves the name once, and pins the connection to the addresses that the endpoints allow. */
export async function checkedLookup(url: URL, endpoints: Opening[]): Promise<LookupFunction | undefined> {
  const host = hostOf(url);
  // Behind a company proxy, a runner often cannot resolve outside names.
  if (proxyFor(url) && !isIP(host) && endpoints.some((each) => each.host === host && !each.allowed_ips))
    return undefined;
  const found = await lookup(host, { all: true });
  const addresses = found.filter(({ address }) =>
    endpoints.some((endpoint) => mayConnect(endpoint, address)),
  );
  const [first] = addresses;
  if (!first || addresses.length < found.length)
    throw new Refusal('it leads to an address that is closed, or that needs `allowed_ips`');
  return (_, { all }, answer) =>
    process.nextTick(answer, null, all ? addresses : first.address, first.family);
}
