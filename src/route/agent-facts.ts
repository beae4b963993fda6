import { placeOf, type AgentEntry } from '../config/agent-entries.js';
import type { Config } from '../config/config.js';
import type { Sources } from '../config/files.js';
import { messageOf } from '../domain/errors.js';
import { BUILTIN_ROLES, isBuiltinAgent } from '../domain/names.js';
import { hasEntitySources, readEntitySources } from './entity/sources.js';
import type { AgentFacts } from './facts.js';
import { uncompiled } from './triggers.js';

/** Loads each agent's harness and compiles its trigger. One that fails does so alone. */
export async function loadAgents(
  entries: AgentEntry[],
  config: Config,
  sources: Sources,
): Promise<{ agents: AgentFacts[]; warnings: string[] }> {
  const agents = await Promise.all(entries.map((entry) => loadAgent(entry, config, sources)));
  return { agents: agents.map(({ agent }) => agent), warnings: agents.flatMap(({ warnings }) => warnings) };
}

async function loadAgent(
  entry: AgentEntry,
  config: Config,
  sources: Sources,
): Promise<{ agent: AgentFacts; warnings: string[] }> {
  const { name } = entry;
  const harness = await readHarness(entry, config, sources).catch(
    (error: unknown) => new Error(messageOf(error)),
  );
  // A harness's own trigger never changes when a built-in agent runs.
  const source = isBuiltinAgent(name) || harness instanceof Error ? entry.trigger : harness.trigger;
  const trigger = source ? (await import('../cel/trigger.js')).compileTrigger(source) : undefined;

  const warnings: string[] = [];
  if (harness instanceof Error) warnings.push(harness.message);
  if (trigger instanceof Error) {
    const { file, line } = placeOf(entry, 'trigger');
    warnings.push(`${file}:${line}: ${uncompiled(name, trigger)}`);
  }
  const fromHarness =
    harness instanceof Error ? { role: harness } : { role: harness.role, sources: harness.watched };
  const agent = { name, source, trigger, ...fromHarness };
  return { agent, warnings: entry.enabled === false ? [] : warnings };
}

/** Loading a harness is a tenth of Route's time, and an unchanged built-in one would tell nothing new. */
async function readHarness(
  { name, source, origins }: AgentEntry,
  config: Config,
  sources: Sources,
): Promise<{ role: string; trigger?: string; watched?: AgentFacts['sources'] }> {
  if (isBuiltinAgent(name) && !source && !origins.some(({ harness }) => harness))
    return { role: BUILTIN_ROLES[name] };
  const { loadHarness } = await import('../config/harness.js');
  const { harness } = await loadHarness(name, config, sources);
  const watched = hasEntitySources(name, harness, config)
    ? await readEntitySources(harness, config)
    : undefined;
  return { ...harness, watched };
}
