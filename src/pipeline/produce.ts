import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { FullsendError } from '../domain/errors.js';
import { sameName } from '../domain/names.js';
import type { Outcome } from '../domain/outcome.js';
import type { RunRequest } from '../domain/request.js';
import { digestOf, loadOutcome } from '../run/outcome.js';
import { readState } from '../state/state.js';
import type { Job } from './job.js';
import { run } from './run.js';
import type { Ticket } from './ticket.js';

/** Where outcomes outlive their job. */
export interface Shelf {
  /** Returns the artifact's id, or undefined if it could not be saved. */
  keep(outcome: Outcome): Promise<number | undefined>;
  /** Saves the trace again, now that publishing has added to it. */
  keepTrace(outcome: Outcome): Promise<unknown>;
  /** Unpacks an artifact of this workflow run. */
  take(artifactId: number, folder: string): Promise<void>;
  /** Unpacks an artifact that another run of our own workflow saved, and refuses any other. */
  fetch(artifactId: number, folder: string): Promise<void>;
}

/** An outcome, and the artifact that it came from. */
export interface Produced {
  outcome: Outcome;
  artifactId?: number;
}

interface Workshop {
  job: Job;
  shelf: Shelf | undefined;
}

function newFolder({ scratch }: { scratch: string }): Promise<string> {
  return mkdtemp(join(scratch, 'outcome-'));
}

/** Runs the agent on this machine. */
export async function runHere(
  { request, status, dryRun }: Ticket,
  { job, shelf }: Workshop,
): Promise<Outcome> {
  // Someone who re-runs a job wants it done, although its hand-off has been answered.
  const asked = status.run.attempt > 1 ? { ...request, handoffKey: undefined } : request;
  return run(asked, job, { folder: await newFolder(job), uploaded: shelf !== undefined, dryRun });
}

/** The outcome that a ticket calls for, from a job that will publish it too. */
export async function produce(ticket: Ticket, { job, shelf }: Workshop): Promise<Produced> {
  const { artifactId } = ticket;
  if (artifactId && shelf)
    return { outcome: await retrieve(ticket.request, artifactId, { job, shelf }), artifactId };
  return { outcome: await runHere(ticket, { job, shelf }) };
}

/** What the Run job saved. That machine ran the agent, so who and what the run was comes from the ticket. */
export async function receive(
  { request, trustedSha }: Ticket,
  artifactId: number,
  { scratch, shelf }: { scratch: string; shelf: Shelf },
): Promise<Produced> {
  const folder = await newFolder({ scratch });
  await shelf.take(artifactId, folder);
  const outcome = await loadOutcome(folder);
  if (outcome.configSha === trustedSha && isDeepStrictEqual(identityOf(outcome.request), identityOf(request)))
    return { outcome: { ...outcome, request }, artifactId };
  throw new FullsendError(
    `Artifact ${artifactId} is not the outcome of the ${request.agent} run that Route started on #${request.number}.`,
    'Nothing was published; re-run all jobs.',
  );
}

/** Without the instruction, which the outcome holds redacted. */
function identityOf(request: RunRequest): unknown[] {
  const { agent, role, number, cause, actor, force, commentId, headSha, relay, outsider } = request;
  return [agent, role, number, cause, actor.login, actor.bot, force, commentId, headSha, relay, outsider];
}

/** A saved outcome, provided that it is byte for byte one that we recorded as unpublished. */
async function retrieve(
  { agent, number }: RunRequest,
  artifactId: number,
  { job, shelf }: { job: Job; shelf: Shelf },
): Promise<Outcome> {
  const folder = await newFolder(job);
  const [thread] = await Promise.all([job.forges.control.thread(number), shelf.fetch(artifactId, folder)]);
  const outcome = await loadOutcome(folder);
  const recorded = readState(thread, agent).unpublished?.includes(await digestOf(outcome));
  if (recorded && sameName(outcome.request.agent, agent) && outcome.request.number === number) return outcome;
  throw new FullsendError(
    `Artifact ${artifactId} is not an unpublished outcome of ${agent} on #${number}.`,
    "Use the values in the failed run's status comment.",
  );
}
