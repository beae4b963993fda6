import type { IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { isMessagesPath, MAX_REQUEST_BYTES, objectionTo } from '../../inference/messages-api.js';
import type { ModelEndpoint } from '../../inference/provider.js';
import { Refusal } from './refusal.js';
import { type Exchange, headersMatching, passBack, send, under } from './upstream.js';

const PASSED_ON = /^(accept|user-agent|anthropic-(version|beta)|x-app|x-claude-code-.*|x-stainless-.*)$/;
const PASSED_BACK_ON_ERROR = /^(content-type|request-id|retry-after.*|x-should-retry|anthropic-.*)$/;

export async function serveModel(exchange: Exchange, path: string, endpoint: ModelEndpoint): Promise<void> {
  const { request, response, signal } = exchange;
  if (request.method !== 'POST' || !isMessagesPath(path))
    throw new Refusal("only the model's message endpoints are open");
  const message = await readJson(request);
  const objection = objectionTo(message);
  if (objection) throw new Refusal(objection);

  const reply = await send(under(endpoint.baseUrl, path), {
    method: 'POST',
    headers: {
      ...headersMatching(request, PASSED_ON),
      'content-type': 'application/json',
      ...endpoint.headers,
    },
    // Written anew, so that the provider cannot read the bytes differently from how they were checked.
    body: JSON.stringify(message),
    signal,
  });
  if (reply.statusCode === 200) return passBack(reply, response);
  const body = withoutCredential(await text(reply), endpoint);
  response.writeHead(reply.statusCode ?? 502, headersMatching(reply, PASSED_BACK_ON_ERROR)).end(body);
}

async function readJson(request: IncomingMessage): Promise<unknown> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= MAX_REQUEST_BYTES) chunks.push(chunk);
  }
  if (size > MAX_REQUEST_BYTES) throw new Refusal(`the request is over ${MAX_REQUEST_BYTES / 2 ** 20} MB`);
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    throw new Refusal('the request is not JSON');
  }
}

/** Some gateways quote the key that they reject. */
function withoutCredential(body: string, { headers, keyName }: ModelEndpoint): string {
  return Object.values(headers).reduce(
    (rest, value) => rest.replaceAll(value.replace(/^Bearer /, ''), `[${keyName}]`),
    body,
  );
}
