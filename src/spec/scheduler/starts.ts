import type { Effect } from '../../domain/effect.js';

/** The label fires the event where the identity can, and the hand-off stands for it where it cannot. */
export function startByLabel({ agent, label }: { agent: string; label: string }): Effect[] {
  return [
    { kind: 'labels', add: [], remove: [label] },
    { kind: 'labels', add: [label], remove: [] },
    { kind: 'handoff', to: agent, event: { kind: 'labeled', label } },
  ];
}
