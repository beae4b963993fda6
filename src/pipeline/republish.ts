import { FullsendError } from '../domain/errors.js';
import { sameName } from '../domain/names.js';
import type { Outcome } from '../domain/outcome.js';
import type { Decision } from '../route/decision.js';
import { digestOf, loadOutcome } from '../run/outcome.js';
import { readState } from '../state/state.js';
import type { Job } from './job.js';

/** Where outcomes outlive their job. */
export interface Shelf {
  /** Returns the artifact's id, or undefined if it could not be saved. */
  keep(outcome: Outcome): Promise<number | undefined>;
  /** Unpacks an artifact that a run of our own workflow saved, and refuses any other. */
  fetch(artifactId: number, folder: string): Promise<void>;
}

/** A saved outcome, provided that it is byte for byte one that we recorded as unpublished. */
export async function retrieve(
  { artifactId, agent, number }: NonNullable<Decision['republish']>,
  { job, shelf, folder }: { job: Job; shelf: Shelf; folder: string },
): Promise<Outcome> {
  const [thread] = await Promise.all([job.forges.control.thread(number), shelf.fetch(artifactId, folder)]);
  const outcome = await loadOutcome(folder);
  const recorded = readState(thread, agent).unpublished?.includes(await digestOf(outcome));
  if (recorded && sameName(outcome.request.agent, agent) && outcome.request.number === number) return outcome;
  throw new FullsendError(
    `Artifact ${artifactId} is not an unpublished outcome of ${agent} on #${number}.`,
    "Use the values in the failed run's status comment.",
  );
}
