import { addTo } from '../../domain/lists.js';
import type { Requirement } from './spec.js';

/** The IDs that lead to a cycle and are led to from one. `related-to` has no direction, so it makes none. */
export function idsInCycles(requirements: Map<string, Requirement>): Set<string> {
  const edges = [...requirements.values()].flatMap(({ id, relationships }) =>
    relationships
      .filter(({ type, target }) => type !== 'related-to' || target === id)
      .map(({ target }): Edge => [id, target]),
  );
  const reversed = withoutLooseStarts(edges).map(([from, to]): Edge => [to, from]);
  return new Set(withoutLooseStarts(reversed).flat());
}

type Edge = [from: string, to: string];

/** Removes the edges from whatever nothing leads to, until there are none. */
function withoutLooseStarts(edges: Edge[]): Edge[] {
  const incoming = new Map<string, number>();
  const targets = new Map<string, string[]>();
  for (const [from, to] of edges) {
    incoming.set(to, (incoming.get(to) ?? 0) + 1);
    addTo(targets, from, to);
  }
  const loose = new Set([...targets.keys()].filter((id) => !incoming.has(id)));
  for (const id of loose) {
    for (const target of targets.get(id) ?? []) {
      incoming.set(target, (incoming.get(target) ?? 0) - 1);
      if (incoming.get(target) === 0) loose.add(target);
    }
  }
  return edges.filter(([from]) => !loose.has(from));
}
