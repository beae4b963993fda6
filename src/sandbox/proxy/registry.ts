import { once } from 'node:events';
import { connect } from 'node:net';
import type { Duplex } from 'node:stream';
import { Refusal } from './refusal.js';
import { type Exchange, headersMatching, passBack, send } from './upstream.js';

/** Whether a URL's host and port belong to a package registry. */
export type IsRegistry = (url: URL) => Promise<boolean>;

const PASSED_ON = /^(accept|accept-encoding|user-agent|range|if-(none-match|modified-since|range))$/;
const NOT_A_REGISTRY =
  "it is not one of the job's package registries, nor under `registries:` in the harness";

export async function serveRegistry(exchange: Exchange, url: URL, isRegistry: IsRegistry): Promise<void> {
  const { request, response, signal } = exchange;
  if (!(await isRegistry(url))) throw new Refusal(NOT_A_REGISTRY);
  if (request.method !== 'GET' && request.method !== 'HEAD') throw new Refusal('registries are read-only');
  const headers = headersMatching(request, PASSED_ON);
  await passBack(await send(url, { method: request.method, headers, signal }), response);
}

/** Answers CONNECT. What crosses the tunnel is encrypted, so only its far end is checked. */
export async function tunnel(client: Duplex, authority: string, isRegistry: IsRegistry): Promise<void> {
  const url = URL.parse(`https://${authority}`);
  if (!url || !(await isRegistry(url))) throw new Refusal(NOT_A_REGISTRY);
  if (client.destroyed) return;
  const registry = connect({ host: url.hostname.replace(/^\[|\]$/g, ''), port: Number(url.port || 443) });
  client.on('close', () => registry.destroy());
  await once(registry, 'connect');
  client.write('HTTP/1.1 200 Connection Established\r\n\r\n');
  client.pipe(registry.on('error', () => client.destroy())).pipe(client);
}
