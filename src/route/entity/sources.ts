import type { Trigger } from '../../cel/trigger.js';
import { findEntry, type Config } from '../../config/config.js';
import type { Harness } from '../../config/harness.js';
import type { Access } from '../../domain/access.js';
import type { Entity } from '../../domain/event.js';
import { minimumFor } from '../rules.js';
import { parseQuery, type Term } from './query.js';

/** Which issues or pull requests a harness looks at as a whole, and what it asks of them. */
export interface EntitySources {
  kind: Entity['kind'];
  /** The config's query and the harness's filter together. */
  terms: Term[];
  /** What people need for their acts to count. */
  minimum: Access;
  /** The least time between the runs that polls start on one entity. */
  gapMs: number;
  /** Unlike the agent's `trigger`, this is there for code and fix too. */
  predicate: { source: string; holds: Trigger | Error } | undefined;
}

const USUAL_GAP = '15m';
const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

export function hasEntitySources(agent: string, harness: Partial<Harness>, config: Config): boolean {
  return harness.entity_kinds !== undefined && findEntry(config, agent)?.entities?.source?.length !== 0;
}

/** Throws if a query is malformed. */
export async function readEntitySources(harness: Harness, config: Config): Promise<EntitySources> {
  const { entity_kinds: kinds, entity_filters: filters, trigger: source, role } = harness;
  const system = config.forge === 'gitlab' ? 'gitlab' : 'github';
  const { compileTrigger } = await import('../../cel/trigger.js');
  return {
    kind: kinds?.source === 'change_proposal' ? 'pull' : 'issue',
    terms: [config.entity_sources?.[system]?.query, filters?.source?.[system]].flatMap((query) =>
      parseQuery(query),
    ),
    minimum: harness.human_min_role ?? minimumFor(role),
    gapMs: Math.max(
      millisecondsIn(config.entity_discovery?.every ?? USUAL_GAP),
      millisecondsIn(harness.schedule?.every),
    ),
    predicate: source ? { source, holds: compileTrigger(source) } : undefined,
  };
}

function millisecondsIn(duration = ''): number {
  const parts = [...duration.matchAll(/(\d+)([smhd])/g)];
  return parts.reduce((sum, [, count, unit = '']) => sum + Number(count) * (UNIT_MS[unit] ?? 0), 0);
}

/** Why no poll may start anything. */
export function whyNoPolls({
  entity_discovery: policy,
  entity_sources: sources,
  forge,
}: Config): string | undefined {
  if (!policy?.enabled || !policy.agents?.length)
    return 'Polling is off. Set `entity_discovery.enabled` and list its `agents` in config.yaml.';
  const system = forge === 'gitlab' ? forge : 'github';
  return sources?.[system]?.discovery === false
    ? `Polling is off, because \`entity_sources.${system}.discovery\` is false in config.yaml.`
    : undefined;
}
