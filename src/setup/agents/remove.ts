import { unknownAgent } from '../../config/agent-names.js';
import { findEntry } from '../../config/config.js';
import { isUnder, isUrl, repositoryPrefix } from '../../config/remote/address.js';
import { LOCK_FILE, readLock } from '../../config/remote/lock.js';
import { valueAt } from '../../config/yaml.js';
import { FullsendError } from '../../domain/errors.js';
import { asList } from '../../domain/json.js';
import { isBuiltinAgent, sameName } from '../../domain/names.js';
import { yamlFilesIn, type Draft } from '../edit/draft.js';
import { ownKeyOf, PREFIXES, readOwnConfig } from './entries.js';

export async function removeAgent(draft: Draft, name: string): Promise<string> {
  const { config, file } = await readOwnConfig(draft);
  const entry = findEntry(config, name);
  const isBuiltin = isBuiltinAgent(name.toLowerCase());
  if (!entry && !isBuiltin) throw unknownAgent(name, config);
  let key = ownKeyOf(entry);
  if (!key)
    throw new FullsendError(
      `${file} has no entry for ${name}.`,
      'To stop it, give it one with `enabled: false`.',
    );

  let left = entry;
  // A name may have one enabled and one disabled entry.
  while (key) {
    await draft.set(file, key);
    left = findEntry((await readOwnConfig(draft)).config, name);
    key = ownKeyOf(left);
  }
  if (left?.source !== entry?.source) await unlock(draft, name);
  if (entry?.source && isUrl(entry.source)) await forgetPrefix(draft, repositoryPrefix(entry.source));
  const instead = left
    ? ' Its entry in the base file now applies alone.'
    : isBuiltin
      ? ' The built-in agent now runs as it comes.'
      : '';
  return `Removed the entry for ${name}.${instead}`;
}

async function unlock(draft: Draft, name: string): Promise<void> {
  const { harnesses = {} } = await readLock(draft.sources);
  for (const locked of Object.keys(harnesses).filter((agent) => sameName(agent, name)))
    await draft.set(draft.inFolder(LOCK_FILE), ['harnesses', locked]);
}

/** Only when the list is the last place in the folder to name it. */
async function forgetPrefix(draft: Draft, prefix: string): Promise<void> {
  const { file, data } = await readOwnConfig(draft);
  const index = asList(valueAt(data, [PREFIXES])).findIndex(
    (listed) => typeof listed === 'string' && isUnder(listed, [prefix]) && isUnder(prefix, [listed]),
  );
  const texts = await Promise.all((await yamlFilesIn(draft, draft.folder)).map((path) => draft.read(path)));
  const mentions = texts.join('\n').toLowerCase().split(prefix.toLowerCase().slice(0, -1)).length - 1;
  if (index >= 0 && mentions === 1) await draft.set(file, [PREFIXES, index]);
}
