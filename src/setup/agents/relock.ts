import { readChain } from '../../config/chain.js';
import { findEntry, loadConfig } from '../../config/config.js';
import { LOCK_FILE, readLock } from '../../config/remote/lock.js';
import { lockAgents } from '../../config/remote/relock.js';
import { includesName } from '../../domain/names.js';
import type { Draft } from '../edit/draft.js';

/** The locked agents that the draft touches: those named, and those built on a harness file that it changes. */
export async function staleLocks(draft: Draft, named: string[]): Promise<string[]> {
  const { sources } = draft;
  const [{ config }, { harnesses = {} }] = await Promise.all([loadConfig(sources), readLock(sources)]);
  const changed = draft.changes.map(({ path }) => path);
  const stale = Object.keys(harnesses).map(async (agent) => {
    if (includesName(named, agent)) return agent;
    if (!findEntry(config, agent)?.source) return [];
    const { files } = await readChain({ agent, config, sources, locking: 'add' });
    return files.some(({ path }) => changed.includes(draft.inFolder(path))) ? agent : [];
  });
  return (await Promise.all(stale)).flat();
}

export async function relock(draft: Draft, agent: string): Promise<void> {
  const { sources } = draft;
  const { text } = await lockAgents([agent], { config: (await loadConfig(sources)).config, sources });
  if (!text) return;
  const path = draft.inFolder(LOCK_FILE);
  await draft.write(path, (await draft.read(path))?.includes('\r\n') ? text.replace(/\r?\n/g, '\r\n') : text);
  (await sources.remote()).forget(LOCK_FILE);
}
