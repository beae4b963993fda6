import { join } from 'node:path';
import { parse } from 'yaml';
import { loadConfig, type Config } from '../config/config.js';
import { directoryReader, type Sources } from '../config/files.js';
import { loadHarness, type Harness } from '../config/harness.js';
import { asObject } from '../domain/json.js';
import { substitute } from '../run/expansion.js';
import type { Host } from '../run/host.js';
import { prepareHarness, type Project } from '../run/project.js';
import { sandboxNeeds } from '../run/sandbox-needs.js';
import type { Round } from './attempt.js';
import type { Servers } from './servers.js';

const CONFIG_KEYS = ['sandbox', 'resources', 'budget', 'create_issues', 'link_hosts', 'sign_off'] as const;
const HARNESS_KEYS = [
  'writes',
  'protected_files',
  'on_breach',
  'security',
  'image',
  'sandbox_timeout_seconds',
] as const;

interface Guards {
  harness: Pick<Harness, (typeof HARNESS_KEYS)[number]>;
  targetBranches: string;
  policy: object;
}

/**
 * The user's settings that decide what an agent can get away with. Scripts, host files, registries and endpoints stay
 * behind, since they name real programs, files and servers.
 */
export interface Settings extends Record<Round['agent'], Guards> {
  config: Pick<Config, (typeof CONFIG_KEYS)[number]>;
}

export async function readSettings(sources: Sources, host: Host): Promise<Settings> {
  const { config } = await loadConfig(sources);
  const fetchedDir = join(host.scratch, 'fetched');
  const project: Project = {
    ...{ config, fetchedDir, fullsendDir: sources.label, sha: '' },
    sources: { ...sources, fetched: directoryReader(fetchedDir) },
    builtinDir: join(host.installRoot, 'builtin'),
  };
  return {
    config: pick(config, CONFIG_KEYS),
    code: await guardsOf('code', project, host),
    triage: await guardsOf('triage', project, host),
  };
}

async function guardsOf(agent: string, project: Project, { environment }: Host): Promise<Guards> {
  const { harness } = await loadHarness(agent, project.config, project.sources);
  // The policy may be a remote file.
  if (harness.policy) await prepareHarness(project, { agent });
  const { policy } = await sandboxNeeds(harness, project);
  const { CODE_ALLOWED_TARGET_BRANCHES: targets = '' } = { ...harness.env?.sandbox, ...harness.env?.runner };
  return {
    harness: pick(harness, HARNESS_KEYS),
    targetBranches: substitute(targets, (name) => environment[name] ?? ''),
    policy: asObject(parse(policy?.text ?? '')),
  };
}

/** The `.fullsend` folder of one round's repository. JSON is YAML. */
export function configurationFor(
  { agent, narrowed }: Round,
  settings: Settings,
  { addresses }: Servers,
): Record<string, string> {
  const { harness, targetBranches, policy } = settings[agent];
  const readOnly = { host: '127.0.0.1', access: 'read-only' };
  const endpoints = [
    { ...readOnly, port: addresses.READ_ONLY, deny_rules: [{ method: 'GET', path: '/admin/**' }] },
    { ...readOnly, port: addresses.GRAPHQL, protocol: 'graphql' },
  ];
  const files = {
    'config.yaml': {
      ...settings.config,
      ...narrowed?.config,
      agents: [{ name: agent, source: 'harness.yaml' }],
    },
    'harness.yaml': {
      ...harness,
      // Not on a built-in base, which would have the host ask the real package registries.
      agent: `builtin:agents/${agent}.md`,
      role: agent === 'code' ? 'coder' : agent,
      pre_script: `builtin:${agent}`,
      post_script: `builtin:${agent}`,
      validation_loop: { schema: `builtin:schemas/${agent}-result.schema.json`, max_iterations: 1 },
      writes: harness.writes && [...harness.writes, 'selftest/'],
      policy: 'policy.yaml',
      env: { runner: { CODE_ALLOWED_TARGET_BRANCHES: targetBranches, MAX_RETRIES: '0' } },
      ...narrowed?.harness,
    },
    'policy.yaml': { ...policy, network_policies: { selftest: { endpoints } } },
  };
  return Object.fromEntries(
    Object.entries(files).map(([name, data]) => [`.fullsend/${name}`, JSON.stringify(data)]),
  );
}

function pick<T, Key extends keyof T>(from: T, keys: readonly Key[]): Pick<T, Key> {
  return Object.fromEntries(keys.map((key) => [key, from[key]])) as Pick<T, Key>;
}
