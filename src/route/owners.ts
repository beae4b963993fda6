import { ConfigError, errorAt } from '../config/diagnostic.js';
import { parseYaml, type Yaml } from '../config/yaml.js';
import type { Access } from '../domain/access.js';
import { isRecord } from '../domain/json.js';

/** The access that OWNERS grants, by lower-case login. */
export type Owners = ReadonlyMap<string, Access>;

/** Throws if either file is malformed. */
export function parseOwners(ownersText: string, aliasesText: string): Owners {
  const owners = parseYaml(ownersText, 'OWNERS');
  const aliases = parseAliases(parseYaml(aliasesText, 'OWNERS_ALIASES'));
  function grant(list: string, access: Access): [string, Access][] {
    return names(owners, list)
      .flatMap((name) => aliases.get(name) ?? name)
      .filter((login) => /^[a-z0-9-]+$/.test(login) && !aliases.has(login))
      .map((login) => [login, access]);
  }
  return new Map([...grant('reviewers', 'triage'), ...grant('approvers', 'write')]);
}

function parseAliases(file: Yaml): Map<string, string[]> {
  const aliases = new Map<string, string[]>();
  for (const key of Object.keys(mapAt(file, ['aliases']))) {
    if (aliases.has(key.toLowerCase()))
      throw malformed(file, ['aliases', key], 'Two aliases differ only by case.');
    aliases.set(key.toLowerCase(), names(file, key, ['aliases']));
  }
  return aliases;
}

function names(file: Yaml, key: string, within: string[] = []): string[] {
  const list = mapAt(file, within)[key] ?? [];
  if (Array.isArray(list) && list.every((name) => typeof name === 'string'))
    return list.map((name) => name.toLowerCase());
  throw malformed(file, [...within, key], `\`${key}\` is not a list of logins.`);
}

function mapAt(file: Yaml, path: string[]): Record<string, unknown> {
  const key = path.at(-1);
  const value = (key === undefined ? file.data : mapAt(file, path.slice(0, -1))[key]) ?? {};
  if (isRecord(value)) return value;
  throw malformed(file, path, 'A map was expected.');
}

function malformed({ at }: Yaml, path: string[], problem: string): ConfigError {
  return new ConfigError(errorAt(at(...path), problem, 'Correct it.'));
}
