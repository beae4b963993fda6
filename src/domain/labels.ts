export interface Label {
  name: string;
  description: string;
}

/** The labels that steer the loop, as created when a repository lacks them. No model may set or clear one. */
export const CONTROL_LABELS = {
  'ready-for-triage': { color: '0E8A16', description: 'Starts the triage agent' },
  'needs-info': { color: 'D876E3', description: 'Waiting for the reporter' },
  blocked: { color: 'B60205', description: 'Waiting for other work' },
  triaged: { color: 'C2E0C6', description: 'Understood, and waiting for a maintainer' },
  question: { color: 'D876E3', description: 'A question, not a change' },
  feature: { color: 'A2EEEF', description: 'Asks for new behaviour' },
  duplicate: { color: 'CFD3D7', description: 'Already reported' },
  'not-planned': { color: 'FFFFFF', description: 'Outside the scope of the project' },
  bug: { color: 'D73A4A', description: 'Existing behaviour is wrong' },
  documentation: { color: '0075CA', description: 'Concerns the documentation' },
  'pr-open': { color: 'D4C5F9', description: 'An open pull request addresses this' },
  'ready-to-code': { color: '0E8A16', description: 'Starts the code agent' },
  'ready-for-review': { color: '0E8A16', description: 'Starts the review agent' },
  'ready-for-merge': { color: '0E8A16', description: 'The review agent approved this head' },
  'requires-manual-review': { color: 'FBCA04', description: 'A person has to review this' },
  rejected: { color: 'B60205', description: 'The review agent rejected the approach' },
  'fullsend-fix': { color: '1D76DB', description: 'Allows automatic fixes' },
  'fullsend-no-fix': { color: 'FBCA04', description: 'Stops automatic fixes' },
  'needs-human': { color: 'D93F0B', description: 'Automatic fixes are running out' },
  'risk/low': { color: 'C2E0C6', description: 'Risk 1 of 5' },
  'risk/moderate': { color: 'FEF2C0', description: 'Risk 2 of 5' },
  'risk/elevated': { color: 'FBCA04', description: 'Risk 3 of 5' },
  'risk/high': { color: 'D93F0B', description: 'Risk 4 of 5' },
  'risk/critical': { color: 'B60205', description: 'Risk 5 of 5' },
} as const;

export type ControlLabel = keyof typeof CONTROL_LABELS;

/** These start the spec loop's agents, and only that loop creates them. */
const SPEC_STARTS = ['ready-to-plan', 'ready-for-tests'];

export function isControlLabel(name: string): boolean {
  const label = name.toLowerCase();
  return Object.hasOwn(CONTROL_LABELS, label) || SPEC_STARTS.includes(label);
}
