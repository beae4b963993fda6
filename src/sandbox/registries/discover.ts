import { execFile } from 'node:child_process';
import type { Environment } from '../../domain/environment.js';
import { FullsendError } from '../../domain/errors.js';
import type { Log } from '../../text/log.js';
import type { IsRegistry } from '../proxy/registry.js';
import { portOf } from '../proxy/upstream.js';
import { cargo } from './cargo.js';
import { go } from './go.js';
import { type Asker, type Manager, publicUrls } from './manager.js';
import { maven } from './maven.js';
import { npm } from './npm.js';
import { pip } from './pip.js';

export interface Registries {
  includes: IsRegistry;
  /** Clients skip the proxy for a registry on the host's loopback, so the relay takes these ports too. */
  loopbackPorts: number[];
  /** The CA files that the managers have of their own. */
  bundles: string[];
  env: Record<string, string>;
  /** By path in the sandbox's home. */
  files: Record<string, string>;
}

const MANAGERS: Manager[] = [npm, pip, go, cargo, maven];
const TIME_LIMIT_MS = 30_000;
/** A question must not make a version manager download the program. */
const NO_DOWNLOADS = { COREPACK_ENABLE_NETWORK: '0', RUSTUP_AUTO_INSTALL: '0', GOTOOLCHAIN: 'local' };

interface Job {
  environment: Environment;
  proxy: URL;
  log: Log;
  signal: AbortSignal;
}

/** The registries that the job's package managers call their own, and those that the harness names. */
export function discoverRegistries(named: string[], job: Job): Promise<Registries> {
  // A mistake in the harness is thrown at once, not when the managers have answered.
  return askManagers(named.flatMap(harnessUrls), job);
}

async function askManagers(
  fromHarness: string[],
  { environment, proxy, log, signal }: Job,
): Promise<Registries> {
  const asker: Asker = {
    ask: (argv, env) => outputOf(argv, { ...environment, ...NO_DOWNLOADS, ...env }, signal),
    environment,
    proxy,
    warn: (message) => log.warn(message),
  };
  const reports = await Promise.all(MANAGERS.map((manager) => manager(asker)));

  const known = [...fromHarness, ...reports.flatMap(({ urls }) => urls)].map((url) => new URL(url));
  let further: Promise<URL[]>[] | undefined;
  return {
    async includes(url) {
      if (known.some(sameServer(url))) return true;
      further ??= reports.map(async ({ more }) => ((await more?.()) ?? []).map((each) => new URL(each)));
      // The first manager to claim the host settles it, so that pip does not wait for Maven.
      const claims = further.map(
        async (urls) => (await urls).some(sameServer(url)) || Promise.reject(new Error()),
      );
      return Promise.any(claims).catch(() => false);
    },
    loopbackPorts: known
      .filter(
        ({ protocol, hostname }) => protocol === 'http:' && ['localhost', '127.0.0.1'].includes(hostname),
      )
      .map(({ port }) => Number(port))
      .filter((port) => port >= 1024),
    bundles: reports.flatMap(({ bundle }) => bundle ?? []),
    env: Object.fromEntries(reports.flatMap(({ env = {} }) => Object.entries(env))),
    files: Object.fromEntries(reports.flatMap(({ files = {} }) => Object.entries(files))),
  };
}

function harnessUrls(entry: string): string[] {
  const urls = publicUrls([entry.includes('://') ? entry : `https://${entry}`]);
  if (urls.length > 0 && !entry.includes('*')) return urls;
  throw new FullsendError(
    `"${entry}" under \`registries:\` is not a host or an http(s) URL.`,
    'Name each host in full, as in `packages.example.com`.',
  );
}

function sameServer(one: URL): (other: URL) => boolean {
  return (other) => one.hostname === other.hostname && portOf(one) === portOf(other);
}

function outputOf([program = '', ...args]: string[], env: Environment, signal: AbortSignal): Promise<string> {
  return new Promise((resolve) => {
    // In a repository's directory, its own .npmrc or .cargo/ would choose the hosts.
    const child = execFile(program, args, { cwd: '/', env, signal, timeout: TIME_LIMIT_MS }, (_, stdout) =>
      resolve(stdout),
    );
    child.stdin?.end();
  });
}
