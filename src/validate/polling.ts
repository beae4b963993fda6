import { agentNames } from '../config/agent-names.js';
import { setterOf, type Merged } from '../config/composition.js';
import type { Config } from '../config/config.js';
import { diagnosticsOf, errorAt, warningAt, type Diagnostic, type Place } from '../config/diagnostic.js';
import type { Block } from '../config/harness-block.js';
import { includesName } from '../domain/names.js';
import { parseQuery } from '../route/entity/query.js';
import { hasEntitySources } from '../route/entity/sources.js';
import type { CheckExpression } from './expressions.js';

const NEEDS_KINDS = ['entity_filters', 'human_min_role', 'schedule'] as const;

export function checkPolicy(config: Config): Diagnostic[] {
  const { entity_discovery: policy, entity_sources: sources = {}, at } = config;
  const unknown = (policy?.agents ?? []).filter((agent) => !includesName(agentNames(config), agent));
  return [
    ...Object.entries(sources).flatMap(([system, { query }]) =>
      checkQuery(query, at('entity_sources', system, 'query')),
    ),
    ...unknown.map((agent) =>
      errorAt(
        at('entity_discovery', 'agents'),
        `There is no agent ${agent} for polls to start.`,
        'Correct the name.',
      ),
    ),
  ];
}

export function checkFilters({ layer, at }: Block): Diagnostic[] {
  return Object.entries(layer.entity_filters?.source ?? {}).flatMap(([system, query]) =>
    checkQuery(query, at('entity_filters', 'source', system)),
  );
}

function checkQuery(query: string | undefined, place: Place): Diagnostic[] {
  try {
    parseQuery(query);
    return [];
  } catch (error) {
    return diagnosticsOf(error, place);
  }
}

export function checkSources(agent: string, merged: Merged, config: Config): Diagnostic[] {
  const { layer } = merged;
  const idle = NEEDS_KINDS.filter((key) => layer[key] && !layer.entity_kinds).map((key) =>
    warningAt(
      setterOf(merged, key),
      `\`${key}\` has no effect without \`entity_kinds\`.`,
      'Add that, or remove this.',
    ),
  );
  if (!isPolled(agent, config) || (hasEntitySources(agent, layer, config) && layer.trigger)) return idle;
  const remedy = 'Give its harness `entity_kinds` and a `trigger`.';
  return [...idle, errorAt(config.at('entity_discovery', 'agents'), `No poll can start ${agent}.`, remedy)];
}

/** A layer's expressions see what the whole harness does. A trigger that a child has replaced sees nothing. */
export function checkerFor(
  agent: string,
  { layer }: Merged,
  { config, check }: { config: Config; check: CheckExpression },
): CheckExpression {
  const watching = isPolled(agent, config) ? 'polled' : 'entity';
  const view = hasEntitySources(agent, layer, config) ? watching : 'event';
  return (source, key, place) =>
    check(source, key, { ...place, view: key === 'when' || source === layer.trigger ? view : undefined });
}

function isPolled(agent: string, config: Config): boolean {
  return includesName(config.entity_discovery?.agents ?? [], agent);
}
