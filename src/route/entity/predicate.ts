import type { Sight } from '../../domain/history.js';
import type { Entity } from '../../domain/event.js';
import type { Obstacle } from '../decision.js';
import type { Facts } from '../facts.js';
import { normalizedEntity } from './normalized.js';
import { fits } from './query.js';
import type { Watcher } from './sight.js';

export function otherKind({ name, sources }: Watcher, { kind }: Pick<Entity, 'kind'>): Obstacle | undefined {
  if (kind === sources.kind) return undefined;
  return {
    by: 'config',
    reason: `The \`entity_kinds\` of ${name} leave out ${kind === 'pull' ? 'pull requests' : 'issues'}.`,
  };
}

export function filteredOut({ name }: Watcher): Obstacle {
  return { by: 'config', reason: `The entity query or the \`entity_filters\` of ${name} leave this out.` };
}

/** It has to hold with all labels and with only the retained ones, so that someone without access can veto but never start. */
export function holds(
  { sources }: Watcher,
  sight: Sight,
  event: object | null,
  facts: Facts,
): boolean | Error {
  const { terms, predicate } = sources;
  const { history } = sight;
  if (!predicate) return false;
  if (predicate.holds instanceof Error) return predicate.holds;
  const entity = normalizedEntity(sight, facts);
  const retained = history.labels.filter((name) => sight.labelings.some(({ label }) => label === name));
  for (const labels of retained.length < history.labels.length ? [history.labels, retained] : [retained]) {
    const result =
      fits({ ...history, labels }, terms) &&
      predicate.holds(event, { entity: { ...entity, labels }, now: facts.now });
    if (result !== true) return result;
  }
  return true;
}
