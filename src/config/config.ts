import { validate, type ConfigFile } from '#generated/config';
import { isRecord } from '../domain/json.js';
import { sameName } from '../domain/names.js';
import {
  entryWarnings,
  layerEntries,
  readEntries,
  type AgentEntry,
  type FileEntry,
} from './agent-entries.js';
import { conform } from './conform.js';
import { ConfigError, errorAt, throwOnError, warningAt, type Diagnostic } from './diagnostic.js';
import { sourceName, type Sources } from './files.js';
import { INERT_CONFIG_KEYS, inertKeyWarnings } from './inert.js';
import { childWins, merge, neverInherited, perKey, union, type Rules } from './merge.js';
import { specEntries } from './spec-agents.js';
import { parseYaml, valueAt, type Locate, type Yaml } from './yaml.js';

type Settings = Omit<ConfigFile, 'agents'>;
type Filled<T> = T extends unknown[]
  ? T
  : T extends object
    ? { [Key in keyof T]-?: Filled<NonNullable<T[Key]>> }
    : T;
type Defaults = Filled<Pick<Settings, keyof typeof DEFAULTS>>;

/** Both config files, layered, with the defaults filled in. */
export type Config = Omit<Settings, keyof Defaults> &
  Defaults & {
    agents: AgentEntry[];
    /** Where a setting is written, in the file that has the last word on it. */
    at: Locate;
  };

const DEFAULTS = {
  kill_switch: false,
  roles: ['triage', 'coder', 'review', 'fix', 'retro', 'prioritize'],
  trusted_bots: [],
  public: [],
  fix_on: ['review', 'ci'],
  review: { ignore: [] },
  sign_off: false,
  keep_history: true,
  budget: { run: 10, issue: 40, day: 100, author: 5, tokens: 10_000_000, prices: {} },
  status_notifications: {
    comment: { start: 'enabled', completion: 'enabled' },
    reaction: { start: 'disabled', completion: 'disabled' },
  },
  authorization: [],
  allowed_remote_resources: [
    'https://raw.githubusercontent.com/fullsend-ai/fullsend/',
    'https://raw.githubusercontent.com/fullsend-ai/agents/',
  ],
  create_issues: { allow_targets: { orgs: [], repos: [] } },
  spec_loop: {
    enabled: false,
    slots: 3,
    merge: 'queue',
    test_command: 'npm test',
    timeout_minutes: 30,
    junit: ['reports/*.xml'],
    test_paths: ['tests/**'],
    paths: ['**'],
    vague_words: [],
  },
} satisfies Settings;

const RULES: Rules<Settings> = {
  version: childWins,
  forge: childWins,
  kill_switch: childWins,
  runtime: childWins,
  defaults: perKey,
  sandbox: childWins,
  resources: perKey,
  workflow: childWins,
  roles: childWins,
  trusted_bots: childWins,
  public: childWins,
  fix_on: childWins,
  entity_sources: perKey,
  entity_discovery: perKey,
  review: perKey,
  sign_off: childWins,
  keep_history: childWins,
  link_hosts: childWins,
  status_notifications: childWins,
  authorization: neverInherited,
  create_issues: childWins,
  tracker: childWins,
  allowed_remote_resources: (base, child) => (child?.length === 0 ? [] : union(base, child)),
  mint_url: childWins,
  budget: perKey,
  inference: perKey,
  models: perKey,
  artifacts: perKey,
  spec_loop: perKey,
  progress: perKey,
  trace_context: neverInherited,
};

interface Layer {
  settings: Settings;
  entries: FileEntry[];
  diagnostics: Diagnostic[];
  at: Locate;
}

/** A mistake in one entry of `agents` stops that agent alone. Any other error is thrown. */
export async function loadConfig(sources: Sources): Promise<{ config: Config; warnings: Diagnostic[] }> {
  const { config, diagnostics } = await inspectConfig(sources);
  const agents = config.agents.map((entry) => {
    const { name, enabled, origins, faults } = entry;
    return faults.length > 0 ? { name, enabled, origins, faults } : entry;
  });
  return {
    config: { ...config, agents },
    warnings: [...throwOnError(diagnostics), ...agents.flatMap(entryWarnings)],
  };
}

/** Reads as much as can be read, and lists what is wrong with the rest. Each entry lists its own faults. */
export async function inspectConfig(
  sources: Sources,
): Promise<{ config: Config; diagnostics: Diagnostic[] }> {
  const [base, own] = await Promise.all([readConfig(sources, 'config.base'), readConfig(sources, 'config')]);
  const defaults: Settings = structuredClone(DEFAULTS);
  const inherited = {
    ...base.settings,
    allowed_remote_resources: RULES.allowed_remote_resources(
      defaults.allowed_remote_resources,
      base.settings.allowed_remote_resources,
    ),
  };
  const settings = perKey<Settings>(defaults, merge(RULES, inherited, own.settings));
  const diagnostics = [...base.diagnostics, ...own.diagnostics];
  if (base.settings.authorization) {
    const problem = '`authorization` has no effect in this file.';
    diagnostics.push(warningAt(base.at('authorization'), problem, 'Move it to config.yaml.'));
  }
  const at: Locate = (...key) => (valueAt(own.settings, key) === undefined ? base : own).at(...key);
  const added = settings?.spec_loop?.enabled ? specEntries(at) : [];
  const agents = layerEntries([...added, ...base.entries, ...own.entries]);
  return { config: { ...settings, agents, at } as Config, diagnostics };
}

/** One file alone. */
export function inspectConfigFile(yaml: Yaml): { agents: AgentEntry[]; diagnostics: Diagnostic[] } {
  const { entries, diagnostics } = readSettings(yaml);
  return { agents: layerEntries(entries), diagnostics };
}

export function findEntry(config: Config, agent: string): AgentEntry | undefined {
  return config.agents.find(({ name }) => sameName(name, agent));
}

async function readConfig(sources: Sources, stem: string): Promise<Layer> {
  // Passing over a `.yml` file would also pass over its kill switch.
  const names = [`${stem}.yaml`, `${stem}.yml`];
  try {
    const texts = await Promise.all(names.map((name) => sources.repo(name)));
    const [file = stem, second] = names
      .filter((_, index) => texts[index] !== undefined)
      .map((name) => sourceName(sources, name));
    if (second)
      throwOnError([errorAt({ file: second, line: 1 }, `${file} exists too.`, 'Keep one of the two.')]);
    return readSettings(parseYaml(texts[0] ?? texts[1] ?? '', file));
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    return { settings: {}, entries: [], diagnostics: error.diagnostics, at: () => ({ file: stem, line: 1 }) };
  }
}

function readSettings(yaml: Yaml): Layer {
  throwOnError(organizationKeys(yaml));
  const conformed = conform(validate, yaml);
  const outsideEntries = conformed.errors.filter(({ path }) => path[0] !== 'agents' || path.length === 1);
  const { entries, diagnostics: amongEntries } = readEntries(conformed, yaml.at);
  const diagnostics = [
    ...outsideEntries.map(({ diagnostic }) => diagnostic),
    ...conformed.warnings,
    ...inertKeyWarnings(INERT_CONFIG_KEYS, yaml),
    ...bareTracker(conformed.data, yaml.at),
    ...amongEntries,
  ];
  return { settings: withIssueTargets(conformed.data), entries, diagnostics, at: yaml.at };
}

function organizationKeys({ data, at }: Yaml): Diagnostic[] {
  return ['dispatch', 'repos']
    .filter((key) => isRecord(data) && key in data)
    .map((key) =>
      errorAt(
        at(key),
        `\`${key}\` belongs to the organization-wide format, which is not supported.`,
        'Give each repository its own config.yaml.',
      ),
    );
}

function bareTracker({ tracker }: ConfigFile, at: Locate): Diagnostic[] {
  if (tracker !== 'gitlab' && tracker !== 'jira') return [];
  const remedy = tracker === 'jira' ? 'Set `tracker.jira.base_url` and `project`.' : 'It can be removed.';
  return [warningAt(at('tracker'), `\`tracker: ${tracker}\` has no effect.`, remedy)];
}

/** Both spellings of the filing allow-list end up in `create_issues`. */
function withIssueTargets(file: ConfigFile): Settings {
  const targets = typeof file.tracker === 'object' ? file.tracker.github?.allowed_targets : undefined;
  return targets ? { ...file, create_issues: { allow_targets: targets } } : file;
}
