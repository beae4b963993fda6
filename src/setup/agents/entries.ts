import type { AgentEntry } from '../../config/agent-entries.js';
import { findEntry, type Config } from '../../config/config.js';
import { isUnder, repositoryPrefix } from '../../config/remote/address.js';
import { parseYaml, valueAt, type KeyPath } from '../../config/yaml.js';
import { FullsendError } from '../../domain/errors.js';
import { asList } from '../../domain/json.js';
import type { Draft } from '../edit/draft.js';

export const PREFIXES = 'allowed_remote_resources';

/** config.yaml, which is the only one of the two config files that commands write. */
export interface OwnConfig {
  file: string;
  data: unknown;
  /** With the base file and the defaults. */
  config: Config;
}

export async function readOwnConfig(draft: Draft): Promise<OwnConfig> {
  const file = await draft.configFile();
  const [config, text = ''] = await Promise.all([draft.config(), draft.read(file)]);
  return { file, config, data: parseYaml(text, file).data };
}

/** Undefined if only the base file has the entry. */
export function ownKeyOf(entry: AgentEntry | undefined): KeyPath | undefined {
  return entry?.origins.find(({ at }) => /(^|\/)config\.ya?ml$/.test(at().file))?.path;
}

/** Sets keys of an agent's entry, making one if need be. Undefined removes a key. */
export async function setEntry(
  draft: Draft,
  name: string,
  settings: Record<string, string | undefined>,
): Promise<void> {
  const { file, data, config } = await readOwnConfig(draft);
  const entry = findEntry(config, name);
  const key = ownKeyOf(entry);
  const given = Object.entries(settings).filter(([, value]) => value !== undefined);
  if (!key) {
    const added = { name: entry?.name ?? name, ...Object.fromEntries(given) };
    if (given.length > 0) await draft.set(file, ['agents', asList(valueAt(data, ['agents'])).length], added);
    return;
  }
  const written = valueAt(data, key);
  if (typeof written === 'string') {
    if (given.every(([setting]) => setting === 'source'))
      return draft.set(file, key, settings.source ?? written);
    await draft.set(file, key, { source: written });
  }
  for (const [setting, value] of Object.entries(settings)) await draft.set(file, [...key, setting], value);
}

/** Lets a URL be fetched, if the config does not yet. */
export async function allowFetching(draft: Draft, url: string): Promise<void> {
  const { file, data, config } = await readOwnConfig(draft);
  if (isUnder(url, config[PREFIXES])) return;
  if (config[PREFIXES].length === 0)
    throw new FullsendError(
      `\`${PREFIXES}: []\` forbids all remote files.`,
      `If you trust it, list ${repositoryPrefix(url)} there.`,
    );
  await draft.set(file, [PREFIXES, asList(valueAt(data, [PREFIXES])).length], repositoryPrefix(url));
}

export function checkName(name: string): void {
  if (!/^[a-z0-9][\w-]*$/i.test(name))
    throw new FullsendError(
      `"${name}" cannot be an agent's name.`,
      'Use letters, digits, - and _, starting with a letter or digit.',
    );
}
