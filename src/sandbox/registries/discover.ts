import type { Environment } from '../../domain/environment.js';
import type { Log } from '../../text/log.js';
import type { IsRegistry } from '../proxy/registry.js';

export interface Registries {
  includes: IsRegistry;
  loopbackPorts: number[];
  env: Record<string, string>;
  files: Record<string, string>;
}

export function discoverRegistries(
  named: string[],
  _host: { environment: Environment; proxy: URL; log: Log },
): Promise<Registries> {
  const hosts = named.map((entry) => new URL(entry.includes('://') ? entry : `https://${entry}`).host);
  return Promise.resolve({
    includes: (url) => Promise.resolve(hosts.includes(url.host)),
    loopbackPorts: [],
    env: {},
    files: {},
  });
}
