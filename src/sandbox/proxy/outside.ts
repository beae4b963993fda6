// Everything that the sandbox asks of a host other than the proxy itself.
import { once } from 'node:events';
import { connect } from 'node:net';
import type { Duplex } from 'node:stream';
import { proxyFor } from '../../outbound/proxy-choice.js';
import type { NetworkPolicy, Opening } from '../sandbox.js';
import { checkedLookup, serveEndpoint } from './endpoint.js';
import { forgePathOf, isForgeHost, serveForge } from './forge.js';
import { placeholdersAmong } from './placeholders.js';
import { Refusal } from './refusal.js';
import { type IsRegistry, serveRegistry } from './registry.js';
import { atServer, governing } from './rules.js';
import type { Interception } from './tls/interception.js';
import { type Exchange, hostOf, portOf } from './upstream.js';

export interface Outside extends Pick<NetworkPolicy, 'forge' | 'endpoints'> {
  isRegistry: IsRegistry | undefined;
  /** Absent for a run that has neither endpoints nor registries. */
  interception?: Promise<Interception> | undefined;
}

export async function serveOutside(exchange: Exchange, url: URL, outside: Outside): Promise<void> {
  const { forge, endpoints = [] } = outside;
  const deciding = governing(endpoints, url);
  const path = forge && forgePathOf(url, forge);
  if (path && !isOwnCall(exchange, deciding)) return serveForge(exchange, { path, asked: url }, forge);
  if (deciding.length === 0) await requireRegistry(url, outside);
  const secureContext = url.protocol === 'https:' ? await (await outside.interception)?.trust() : undefined;
  return deciding.length > 0
    ? serveEndpoint(exchange, url, { endpoints, secureContext })
    : serveRegistry(exchange, url, secureContext);
}

/** A call to the forge's API is the harness's own affair only if it does without our token. */
function isOwnCall({ request }: Exchange, deciding: Opening[]): boolean {
  const isOwn = (variable: string) =>
    deciding.some(({ credentials }) => credentials.get(variable)?.isForgeToken === false);
  return deciding.length > 0 && placeholdersAmong(request.headers).every(isOwn);
}

/** Answers CONNECT with the far end of a tunnel, or with the means to look into it. */
export async function admit(url: URL, outside: Outside): Promise<{ far: Duplex } | Interception> {
  const here = atServer(outside.endpoints ?? [], url);
  if (here.length > 0 && here.every(({ protocol }) => protocol === 'tcp'))
    return { far: await dial(url, here) };
  if (here.length === 0 && !(outside.forge && isForgeHost(url, outside.forge)))
    await requireRegistry(url, outside);
  if (!outside.interception)
    throw new Refusal('use `gh` or $FULLSEND_FORGE_API, or list the provider `github-ro`');
  return outside.interception;
}

async function requireRegistry(url: URL, { isRegistry, endpoints = [] }: Outside): Promise<void> {
  if (await isRegistry?.(url)) return;
  throw new Refusal(
    isRegistry || endpoints.length > 0
      ? "it is not one of the job's package registries, nor opened by the harness's `registries`, `providers` or `policy`"
      : 'this agent has no access to the network',
  );
}

async function dial(url: URL, endpoints: Opening[]): Promise<Duplex> {
  const lookup = await checkedLookup(url, endpoints);
  const proxy = proxyFor(url);
  if (proxy)
    return (await import('../../outbound/through-proxy.js')).tunnelThrough(
      proxy,
      `${url.hostname}:${portOf(url)}`,
    );
  const socket = connect({ host: hostOf(url), port: portOf(url), lookup });
  await once(socket, 'connect');
  return socket;
}
