import { findEntry, type Config } from '../../config/config.js';
import type { Harness } from '../../config/harness.js';
import { sum } from '../../text/figures.js';
import type { EntitySources } from '../facts.js';
import { minimumFor } from '../rules.js';
import { parseQuery } from './query.js';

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
  return sum(parts.map(([, count, unit = '']) => Number(count) * (UNIT_MS[unit] ?? 0)));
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
