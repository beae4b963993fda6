import type { IncomingMessage } from 'node:http';
import type { GraphqlRequest } from '../../text/graphql.js';
import { Refusal } from './refusal.js';
import { readBody } from './upstream.js';

const USUAL_MAX_BYTES = 65_536;

export async function readGraphqlBody(
  request: IncomingMessage,
  url: URL,
  maxBytes = USUAL_MAX_BYTES,
): Promise<GraphqlRequest> {
  const body = await readBody(request, maxBytes);
  if (!body) throw new Refusal(`the GraphQL request is over ${maxBytes} bytes`);
  const { readGraphql } = await import('../../text/graphql.js');
  // Some servers prefer a query in the address to the one in the body.
  const read = request.method === 'POST' && !url.search && readGraphql(body.toString());
  if (!read) throw new Refusal('GraphQL has to be a POST of one JSON object with a valid `query`');
  return read;
}
