import type { OutcomeRecord } from '#generated/outcome';

export type { CommandReport, Ending, Metrics, OutcomeRecord, Start } from '#generated/outcome';

/** The code of a run that was skipped because its entity no longer called for it. */
export const OVERTAKEN = 'overtaken';

/** The code of a run that a critical finding ended. */
export const SECURITY_STOP = 'security';

/** The files of an outcome folder. Only the record is always there. */
export const OUTCOME_FILES = {
  record: 'outcome.json',
  result: 'result.json',
  bundle: 'commits.bundle',
  /** Stands in for a bundle that held a secret. */
  redactedPatch: 'redacted.patch',
  /** Why there is no bundle, although the agent made commits. */
  refusal: 'refusal.txt',
  /** What the agent changed but never committed, redacted. */
  uncommitted: 'uncommitted.patch',
  trace: 'trace.jsonl',
  transcript: 'transcript.jsonl',
} as const;

export interface Outcome extends OutcomeRecord {
  folder: string;
  /** The agent's answer, still unchecked: whoever uses it validates it. */
  result: unknown;
}
