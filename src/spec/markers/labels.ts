/** The labels that the spec loop adds to the usual ones. */
export const SPEC_LABELS = {
  drafting: { color: 'C5DEF5', description: 'Someone is writing its requirements' },
  'spec-review': { color: 'C5DEF5', description: 'Its requirements are in a pull request' },
  'ready-to-plan': { color: '0E8A16', description: 'Starts the plan agent' },
  planned: { color: 'C2E0C6', description: 'Cut into managed issues' },
  implementing: { color: '1D76DB', description: 'Its managed issues are being built' },
  'kind:gap': { color: 'FBCA04', description: 'Requirements with no passing test' },
  'kind:managed': { color: 'EDEDED', description: 'The scheduler runs this' },
  queued: { color: 'C5DEF5', description: 'Waiting to be admitted' },
  'assignment-active': { color: '1D76DB', description: 'Holds its requirements' },
  'ready-for-tests': { color: '0E8A16', description: 'Starts the test author' },
  'attempt:1': { color: 'EDEDED', description: "The coder's first attempt" },
  'attempt:2': { color: 'FEF2C0', description: "The coder's second attempt" },
  'attempt:3': { color: 'FBCA04', description: "The coder's last attempt" },
  partial: { color: 'FBCA04', description: 'Merged, and not all proven' },
  'needs-replan': { color: 'D93F0B', description: 'Has to be cut again' },
  'spec-conflict': { color: 'B60205', description: 'Two requirements contradict each other' },
  superseded: { color: 'CFD3D7', description: 'Replaced by a later plan' },
  'priority:p1': { color: 'B60205', description: 'Starts first' },
  'priority:p2': { color: 'D93F0B', description: 'Starts before the usual' },
  'priority:p3': { color: 'FBCA04', description: 'The usual priority' },
  'priority:p4': { color: 'C2E0C6', description: 'Starts last' },
} as const;

export const MANAGED_LABEL = 'kind:managed';
export const GAP_LABEL = 'kind:gap';

/** A source issue carries one of these at a time. */
export const SOURCE_STATES = [
  'needs-info',
  'blocked',
  'triaged',
  'drafting',
  'spec-review',
  'ready-to-plan',
  'planned',
  'implementing',
  'needs-human',
];

/** Strongest first. `needs-human` parks too, on the pull request. */
export const PARKING_LABELS = ['needs-replan', 'spec-conflict', 'blocked'] as const;

/** The most urgent of an issue's priority labels, or the usual one. */
export function priorityOf(labels: string[]): string {
  const given = labels.map((label) => label.toLowerCase()).filter((label) => /^priority:p[1-4]$/.test(label));
  return given.sort()[0] ?? 'priority:p3';
}
