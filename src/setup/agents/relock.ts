import { readChain } from '../../config/chain.js';
import { findEntry } from '../../config/config.js';
import { loadHarness } from '../../config/harness.js';
import { LOCK_FILE, readLock } from '../../config/remote/lock.js';
import { lockAgents } from '../../config/remote/relock.js';
import { includesName } from '../../domain/names.js';
import type { Draft } from '../edit/draft.js';

/** The locked agents that the draft touches: those named, and those built on a harness file that it changes. */
export async function staleLocks(draft: Draft, named: string[]): Promise<string[]> {
  const { sources } = draft;
  const [config, { harnesses = {} }] = await Promise.all([draft.config(), readLock(sources)]);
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
  const { text } = await lockAgents([agent], { config: await draft.config(), sources });
  if (!text) return;
  await draft.write(draft.inFolder(LOCK_FILE), text);
  (await sources.remote()).forget(LOCK_FILE);
}

/** Brings the lock up to date with a change to an agent, and sees that the agent still loads. */
export async function relockAndCheck(draft: Draft, name: string): Promise<void> {
  for (const agent of await staleLocks(draft, [name])) await relock(draft, agent);
  await loadHarness(name, await draft.config(), draft.sources);
}
