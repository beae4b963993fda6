import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { ListenOptions } from 'node:net';
import { type Duplex, finished } from 'node:stream';
import { messageOf } from '../../domain/errors.js';
import { splice } from '../../domain/sockets.js';
import type { Guard } from '../../security/guard.js';
import type { Trace } from '../../trace/trace.js';
import type { NetworkPolicy } from '../sandbox.js';
import { serveForge } from './forge.js';
import { serveModel } from './model.js';
import { admit, type Outside, serveOutside } from './outside.js';
import { Refusal } from './refusal.js';
import { serveService } from './service.js';
import type { Exchange } from './upstream.js';

export const MODEL_ROUTE = '/model';
export const FORGE_ROUTE = '/forge';
export const HOST_ROUTE = '/host';

const OUTGOING = 'a request from the sandbox';
const STOPPED = 'a security finding has ended the run';
const MAX_CONNECTIONS = 256;
const MAX_RECORDED_REFUSALS = 1000;
const MAX_NOTE_LENGTH = 200;

export interface ProxyOptions
  extends Outside, Pick<NetworkPolicy, 'model' | 'services' | 'guard' | 'toolResults'> {
  /** The proxy's own origin, as the sandbox sees it. */
  origin: string;
  listen: ListenOptions;
  trace: Trace;
}

/** The sandbox's only way out. It holds the credentials, and adds them to the requests that it allows. */
export async function startProxy(options: ProxyOptions): Promise<{ close(): Promise<void> }> {
  let refusals = 0;
  /** The origin that each intercepted connection was opened to. */
  const intercepted = new WeakMap<Duplex, string>();

  /** The reply to a request that failed, in the shape in which model clients and `gh` expect an error. */
  function failure(error: unknown, target: string): { status: number; body: string } {
    const refused = error instanceof Refusal;
    const why = messageOf(error).slice(0, MAX_NOTE_LENGTH);
    if (refused && ++refusals <= MAX_RECORDED_REFUSALS)
      options.trace.record({ type: 'blocked_request', target: target.slice(0, MAX_NOTE_LENGTH), why });
    const message = `fullsend ${refused ? 'blocked' : 'could not complete'} ${target}: ${why}.`;
    const body = JSON.stringify({ type: 'error', message, error: { type: 'sandbox_error', message } });
    return { status: refused ? 403 : 502, body };
  }

  function onRequest(request: IncomingMessage, response: ServerResponse): void {
    const hangUp = new AbortController();
    response.on('close', () => response.writableFinished || hangUp.abort());
    const tunnel = intercepted.get(request.socket);
    const url = addressOf(request, tunnel, options.origin);
    const signal = AbortSignal.any([hangUp.signal, options.guard?.stopped ?? []].flat());
    route({ request, response, signal }, url, options).catch((error: unknown) => {
      const { status, body } = failure(
        error,
        `${request.method ?? ''} ${tunnel ?? ''}${request.url?.split('?')[0] ?? ''}`,
      );
      if (response.headersSent) response.destroy();
      else response.writeHead(status, { 'content-type': 'application/json' }).end(body);
    });
  }

  async function connectTo(authority: string, client: Duplex): Promise<void> {
    const url = URL.parse(`https://${authority}`);
    if (!url || intercepted.has(client)) throw new Refusal('the address is malformed');
    if (options.guard?.watch(OUTGOING)(authority)) throw new Refusal(STOPPED);
    const way = await admit(url, options);
    client.write('HTTP/1.1 200 Connection Established\r\n\r\n');
    if ('far' in way) {
      finished(client, { writable: false }, (error) => error && way.far.destroy());
      splice(client, way.far);
      return;
    }
    const { socket, origin } = await way.unwrap(client, url);
    intercepted.set(socket, new URL(origin).origin);
    server.emit('connection', socket.resume());
  }

  function onConnect({ url = '' }: IncomingMessage, client: Duplex, head: Buffer): void {
    client.on('error', () => client.destroy()).unshift(head);
    connectTo(url, client).catch((error: unknown) => {
      const { status, body } = failure(error, `CONNECT ${url}`);
      client.resume().end(`HTTP/1.1 ${status} Not Connected\r\nconnection: close\r\n\r\n${body}`);
    });
  }

  // Tunnels leave the server's care, so `closeAllConnections` would miss them.
  const clients = new Set<Duplex>();
  const server = createServer({ keepAliveTimeout: 0 }, onRequest).on('connect', onConnect);
  server.maxConnections = MAX_CONNECTIONS;
  server.on('connection', (client) => clients.add(client.on('close', () => clients.delete(client))));
  await once(server.listen(options.listen), 'listening');

  return {
    async close() {
      for (const client of clients) client.destroy();
      await new Promise((closed) => server.close(closed));
    },
  };
}

/** Parsing resolves dot segments, so each route checks the very path that it sends on. */
function addressOf(
  { url = '', headers }: IncomingMessage,
  tunnel: string | undefined,
  own: string,
): URL | null {
  if (!url.startsWith('/')) return tunnel || !/^https?:/i.test(url) ? null : URL.parse(url);
  // A host without a port comes from `gh`, which sends to the proxy's socket what it would have sent over TLS.
  const { host = '' } = headers;
  const scheme = /:\d+$/.test(host) || own === `http://${host}` ? 'http' : 'https';
  return URL.parse((tunnel ?? `${scheme}://${host}`) + url);
}

async function route(exchange: Exchange, url: URL | null, options: ProxyOptions): Promise<void> {
  const { origin, model, forge, services } = options;
  if (!url || url.username || url.password) throw new Refusal('the address is malformed');
  const path = url.pathname + url.search;
  if (url.origin === origin && path.startsWith(`${MODEL_ROUTE}/`))
    return serveModel(exchange, path.slice(MODEL_ROUTE.length), {
      ...options,
      access: open(model, 'a model'),
    });
  watchRequest(exchange.request, options.guard);
  if (url.origin !== origin) return serveOutside(exchange, url, options);
  if (path.startsWith(`${FORGE_ROUTE}/`))
    return serveForge(
      exchange,
      { path: path.slice(FORGE_ROUTE.length), asked: url },
      open(forge, 'the forge'),
    );
  if (path.startsWith(`${HOST_ROUTE}/`))
    return serveService(exchange, open(services?.get(path.slice(HOST_ROUTE.length + 1)), 'that service'));
  throw new Refusal('there is no such route');
}

/** A stop aborts the exchange, and with it whatever is being sent on, before the piece that caused it gets there. */
function watchRequest(request: IncomingMessage, guard: Guard | undefined): void {
  const watch = guard?.watch(OUTGOING);
  if (!watch) return;
  if (watch([request.url, ...request.rawHeaders].join('\n'))) throw new Refusal(STOPPED);
  // Unlike `on`, this does not start the flow, so the route still gets the whole body.
  request.prependListener('data', (chunk: Buffer) => watch(chunk.toString('latin1')));
}

function open<T>(access: T | undefined, what: string): T {
  if (access === undefined) throw new Refusal(`this agent has no access to ${what}`);
  return access;
}
