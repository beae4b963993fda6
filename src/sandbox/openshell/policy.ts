import { isIP } from 'node:net';
import { parse } from 'yaml';
import { parseYaml } from '../../config/yaml.js';
import { FullsendError } from '../../domain/errors.js';
import { GUEST } from '../../domain/guest-paths.js';
import { asList, asObject, asText, isRecord } from '../../domain/json.js';
import type { SandboxNeeds } from '../driver.js';

/** Not `node`: OpenShell matches a program's ancestors too, so a rule for `**\/node` would admit everything. */
export const GUEST_NODE = `${GUEST.tools}/fullsend-node`;

const DEFAULT_FILESYSTEM = {
  include_workdir: true,
  read_only: ['/usr', '/bin', '/sbin', '/lib', '/lib64', '/etc', '/opt', '/dev/urandom', '/dev/zero'],
  read_write: ['/dev/null'],
};
/** What fullsend's own program in the sandbox cannot do without. */
const NEEDED = { read_only: ['/proc'], read_write: [GUEST.root, '/tmp'] };

export type Policy = Record<string, unknown>;

/** The harness's policy, or the default one, without the endpoints that are the proxy's. OpenShell judges the rest. */
export function gatewayPolicy(source: SandboxNeeds['policy']): Policy {
  // Our reader names mistakes and their places, but leaves numbers as text, which OpenShell refuses.
  if (source) parseYaml(source.text, source.file);
  const policy: unknown = source ? parse(source.text) : {};
  if (!isRecord(policy))
    throw new FullsendError(
      `${source?.file ?? ''} is not a policy.`,
      'It has to be a mapping that starts with `version: 1`.',
    );

  const files = asObject(policy.filesystem_policy ?? DEFAULT_FILESYSTEM);
  const writable = [...new Set([...asList(files.read_write), ...NEEDED.read_write])];
  const readable = [...new Set([...asList(files.read_only), ...NEEDED.read_only])];
  return {
    version: 1,
    ...policy,
    filesystem_policy: {
      ...files,
      read_only: readable.filter((path) => !writable.includes(path)),
      read_write: writable,
    },
    network_policies: nativeEntries(asObject(policy.network_policies)),
  };
}

/** Adds the one way to the host. It is encrypted from end to end, and the proxy behind it does the inspecting. */
export function withWayToHost(policy: Policy, { host, port }: { host: string; port: number }): Policy {
  const rule = {
    endpoints: [{ host, port, protocol: 'tcp', tls: 'skip' }],
    binaries: [{ path: GUEST_NODE }],
  };
  return {
    ...policy,
    network_policies: {
      ...asObject(policy.network_policies),
      fullsend_host: { name: 'fullsend-host', ...rule },
    },
  };
}

/** Only OpenShell can carry TCP for a client that knows no proxy. Every other endpoint is reached through ours. */
function nativeEntries(entries: Policy): Policy {
  const kept = Object.entries(entries).flatMap(([key, entry]) => {
    const endpoints = asList(asObject(entry).endpoints)
      .map(asObject)
      // It refuses a whole policy for a TCP endpoint that is an address.
      .filter(({ protocol, host }) => protocol === 'tcp' && !isIP(asText(host) ?? ''))
      .map(({ host, port, ports, allowed_ips }) => ({
        host,
        port,
        ports,
        allowed_ips,
        protocol: 'tcp',
        tls: 'skip',
      }));
    // To OpenShell no binaries means no program, and to us every program: all of which descend from ours.
    const named = asList(asObject(entry).binaries);
    const binaries = named.length > 0 ? named : [{ path: GUEST_NODE }];
    return endpoints.length > 0 ? [[key, { ...asObject(entry), endpoints, binaries }] as const] : [];
  });
  return Object.fromEntries(kept);
}
