import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { gitService } from './git-http.js';
import { graphqlService } from './graphql/service.js';
import { Refusal } from './model/refusal.js';
import { credentialOf } from './model/tokens.js';
import { restService } from './rest/service.js';
import { artifactService, storageService } from './services/artifacts.js';
import { mintService, oidcService } from './services/mint.js';
import { scriptsService } from './services/scripts.js';
import { keysService } from './services/signed-oidc.js';
import { sourcesService } from './services/sources.js';

/** Each is `{ kind, accepts(request), writes?(request), serve(site, request) }`. REST takes what is left. */
const SERVICES = [
  graphqlService,
  gitService,
  artifactService,
  storageService,
  oidcService,
  keysService,
  mintService,
  sourcesService,
  scriptsService,
  restService,
];

function parseJson(bytes) {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return undefined;
  }
}

async function receive(site, incoming) {
  const { method, headers } = incoming;
  const { pathname: path, searchParams } = new URL(incoming.url, site.url);
  const bytes = await buffer(incoming);
  const actor = site.tokens.get(credentialOf(headers))?.actor.login;
  const request = { method, path, query: Object.fromEntries(searchParams), body: parseJson(bytes), actor };
  // Kept out of what a failed assertion prints.
  return Object.defineProperties(request, {
    headers: { value: headers },
    port: { value: incoming.socket.remotePort },
    bytes: { value: bytes },
    reply: { writable: true },
  });
}

async function answer(site, service, request) {
  try {
    return await service.serve(site, request);
  } catch (error) {
    const { status, message, errors } = error;
    if (error instanceof Refusal) return { status, body: { message, errors, status: String(status) } };
    site.unknown.push(`${request.method} ${request.path}: ${error.stack}`);
    return { status: 501, body: { message } };
  }
}

function send(response, { status, headers, body }) {
  const isJson = typeof body === 'object' && !Buffer.isBuffer(body);
  response.writeHead(status, {
    ...(isJson && { 'content-type': 'application/json; charset=utf-8' }),
    ...headers,
  });
  response.end(isJson ? JSON.stringify(body) : body);
}

async function handle(site, faults, request, response) {
  const service = SERVICES.find((each) => each.accepts(request));
  Object.assign(request, {
    kind: service.kind,
    write: service.writes?.(request) ?? false,
    start: performance.now(),
  });
  site.requests.push(request);
  if (site.settings.latencyMs) await sleep(site.settings.latencyMs);
  const reply = await faults.apply(request, () => answer(site, service, request));
  Object.assign(request, { reply, status: reply.status, end: performance.now() });
  if (reply === 'reset') response.socket?.resetAndDestroy();
  else if (reply !== 'hang') send(response, reply);
}

export async function listen(site, faults) {
  const server = createServer({ keepAliveTimeout: 0 }, (incoming, response) => {
    receive(site, incoming)
      .then((request) => handle(site, faults, request, response))
      .catch((error) => {
        // A client that is killed half way through a request is no fault of the fake's.
        if (incoming.complete) site.unknown.push(error.stack);
        response.destroy();
      });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}
