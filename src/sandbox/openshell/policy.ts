import { parse } from 'yaml';
import { isRecord, parseYaml, type Yaml } from '../../config/yaml.js';
import { FullsendError } from '../../domain/errors.js';
import { GUEST } from '../../domain/guest-paths.js';
import { asObject } from '../../domain/json.js';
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

/** The harness's policy, or the default one, with every endpoint enforcing. OpenShell judges the rest of it. */
export function enforcingPolicy(source: SandboxNeeds['policy']): Policy {
  // Our reader names mistakes and their places, but leaves numbers as text, which OpenShell refuses.
  const yaml = source && parseYaml(source.text, source.file);
  const policy: unknown = source ? parse(source.text) : {};
  if (!isRecord(policy))
    throw new FullsendError(
      `${source?.file ?? ''} is not a policy.`,
      'It has to be a mapping that starts with `version: 1`.',
    );

  const files = asObject(policy.filesystem_policy ?? DEFAULT_FILESYSTEM);
  const writable = [...new Set([...listOf(files.read_write), ...NEEDED.read_write])];
  const readable = [...new Set([...listOf(files.read_only), ...NEEDED.read_only])];
  return {
    version: 1,
    ...policy,
    filesystem_policy: {
      ...files,
      read_only: readable.filter((path) => !writable.includes(path)),
      read_write: writable,
    },
    network_policies: yaml ? enforcingRules(asObject(policy.network_policies), yaml) : {},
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

function enforcingRules(rules: Policy, { at }: Yaml): Policy {
  const entries = Object.entries(rules).map(([key, rule]) => {
    const endpoints = listOf(asObject(rule).endpoints).map((endpoint, index) => {
      const { enforcement = 'enforce', ...fields } = asObject(endpoint);
      if (enforcement === 'enforce') return enforcing(fields);
      const { file, line } = at('network_policies', key, 'endpoints', index, 'enforcement');
      throw new FullsendError(
        `${file}:${line} has \`enforcement: ${String(enforcement)}\`, which blocks nothing.`,
        'Write `enforcement: enforce`, or leave it out.',
      );
    });
    return [key, { ...asObject(rule), endpoints }] as const;
  });
  return Object.fromEntries(entries);
}

/** OpenShell audits unless told otherwise, and ignores the rules of an endpoint that names no protocol. */
function enforcing({ tls, ...endpoint }: Policy): Policy {
  const protocol =
    endpoint.protocol ?? ((endpoint.access ?? endpoint.rules ?? endpoint.deny_rules) && 'rest');
  return {
    ...endpoint,
    // The other values of older releases had no effect, and are errors now.
    ...(tls === 'skip' && { tls }),
    ...(protocol !== undefined && protocol !== 'tcp' && { protocol, enforcement: 'enforce' }),
  };
}

function listOf(value: unknown): unknown[] {
  return value === undefined || value === null ? [] : [value].flat();
}
