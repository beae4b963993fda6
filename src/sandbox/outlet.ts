import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { FullsendError } from '../domain/errors.js';
import { GUEST } from '../domain/guest-paths.js';
import { type DriverHost, inBackground, type SandboxHost } from './driver.js';
import { writeFiles } from './folders.js';
import { ghSettings } from './gh.js';
import { FORGE_ROUTE, HOST_ROUTE, MODEL_ROUTE, startProxy } from './proxy/proxy.js';
import type { Interception } from './proxy/tls/interception.js';
import { discoverRegistries, type Registries } from './registries/discover.js';
import type { Mount, Opening, SandboxSpec } from './sandbox.js';
import { jobToolchains } from './toolchains.js';

/** Below the ephemeral range, and clear of the ports that a repository's tests like to use. */
const PROXY_PORT = 29_417;
const PROXY_ORIGIN = `http://127.0.0.1:${PROXY_PORT}`;
export const MODEL_URL = PROXY_ORIGIN + MODEL_ROUTE;
export const HOST_URL = PROXY_ORIGIN + HOST_ROUTE;

/** What every command needs in order to find its way out. */
interface Wiring {
  /** Loopback ports for the relay to join to the proxy. */
  ports: number[];
  env: Record<string, string>;
  /** Follows the driver's own folders on PATH. */
  path: string[];
}

/** A sandbox's way out, which is the same for every driver. */
export interface Outlet {
  /** Also fills the sandbox's home, so call it before the first command. */
  wiring(): Promise<Wiring>;
  close(): Promise<void>;
}

/** Package managers take a second to answer, so they are asked long before a command needs the answer. */
export function askForRegistries(
  named: string[],
  { environment, log, signal }: SandboxHost,
): Promise<Registries> {
  return discoverRegistries(named, {
    environment: { ...environment, PATH: jobToolchains(environment).path.join(':') },
    proxy: new URL(PROXY_ORIGIN),
    log,
    signal,
  });
}

/** Starts the proxy on a Unix socket, which the driver shows, or relays, at `socket.guest`. */
export async function openOutlet(spec: SandboxSpec, socket: Mount, host: DriverHost): Promise<Outlet> {
  const { registries, trace } = host;
  const interception = (registries ?? spec.network.endpoints) && inBackground(intercept(host));
  const proxy = await startProxy({
    ...spec.network,
    isRegistry: registries && (async (url) => (await registries).includes(url)),
    interception,
    origin: PROXY_ORIGIN,
    listen: { path: socket.host },
    trace,
  });
  let wiring: Promise<Wiring> | undefined;
  return {
    wiring: () => (wiring ??= wire(spec, host, { socket, interception })),
    close: () => proxy.close(),
  };
}

async function intercept({ environment, registries }: DriverHost): Promise<Interception> {
  const { Interception } = await import('./proxy/tls/interception.js');
  return new Interception(
    environment,
    inBackground(Promise.resolve(registries).then((found) => found?.bundles ?? [])),
  );
}

async function wire(
  spec: SandboxSpec,
  host: DriverHost,
  { socket, interception }: { socket: Mount; interception: Promise<Interception> | undefined },
): Promise<Wiring> {
  const { forge, services, endpoints = [] } = spec.network;
  const gh = forge && ghSettings(forge, socket.guest);
  const trust = await (
    await interception
  )?.guestSettings(endpoints.some(({ protocol }) => protocol === 'tcp'));
  const registries = await host.registries;
  const home = join(spec.root, relative(GUEST.root, GUEST.home));
  await mkdir(home, { recursive: true });
  await writeSettings(home, { ...registries?.files, ...gh?.files, ...trust?.files });
  return {
    ports: [...new Set([PROXY_PORT, ...(registries?.loopbackPorts ?? []), ...loopbackPorts(endpoints)])],
    path: [...['.local', 'go', '.cargo'].map((dir) => `${GUEST.home}/${dir}/bin`), ...(spec.extraPath ?? [])],
    env: {
      HOME: GUEST.home,
      USER: 'sandbox',
      LANG: 'C.UTF-8',
      ...proxyVariables(),
      ...(forge && { FULLSEND_FORGE_API: PROXY_ORIGIN + FORGE_ROUTE }),
      ...(services && { FULLSEND_HOST_API: HOST_URL }),
      ...(endpoints.length > 0 && { NODE_USE_ENV_PROXY: '1' }),
      ...registries?.env,
      ...gh?.env,
      ...trust?.env,
      ...spec.env,
    },
  };
}

async function writeSettings(home: string, files: Record<string, string>): Promise<void> {
  const taken = Object.keys(files).find((name) => existsSync(join(home, name)));
  if (taken)
    throw new FullsendError(
      `The host file ${GUEST.home}/${taken} would replace the settings that lead its program to the proxy.`,
      'Give it another `dest`, or set those options as variables under `env.sandbox`.',
    );
  await writeFiles(home, files);
}

/** Clients skip the proxy for this host, so the relay listens in their place. */
function loopbackPorts(endpoints: Opening[]): number[] {
  return endpoints
    .flatMap(({ host, ports }) => (host === '127.0.0.1' ? ports : []))
    .filter((port) => port >= 1024);
}

/** Set even with no registries, so that an attempt to get out is answered and recorded. */
function proxyVariables(): Record<string, string> {
  const variables = {
    http_proxy: PROXY_ORIGIN,
    https_proxy: PROXY_ORIGIN,
    no_proxy: 'localhost,127.0.0.1,::1',
  };
  return Object.fromEntries(
    Object.entries(variables).flatMap(([name, value]) => [
      [name, value],
      [name.toUpperCase(), value],
    ]),
  );
}
