import type { Environment } from '../domain/environment.js';
import { messageOf } from '../domain/errors.js';
import type { Outcome } from '../domain/outcome.js';
import type { RunRequest } from '../domain/request.js';
import { previewEffect } from '../effects/describe.js';
import { postedOutput } from '../effects/receipt.js';
import type { Forges } from '../forge/forge.js';
import { digestOf } from '../run/outcome.js';
import type { Log } from '../text/log.js';
import { redact } from '../text/secrets.js';
import { exportTrace } from '../trace/otel/export.js';
import type { Job } from './job.js';
import type { Produced } from './produce.js';
import { finishOf, hasWorkToPublish, propose, publish, type Proposal } from './publish.js';
import { howToPublishAgain, noteUnpublished, type Progress, type Saved } from './recovery.js';
import type { Started } from './start.js';
import { finaliseAbandoned } from './status/reconcile.js';
import { keepSpend, settled } from './status/spend.js';
import { finishStatus, type Finish } from './status/status.js';
import type { Ticket } from './ticket.js';

/** How to see one run through in a workflow. */
export interface Duty {
  forges: Forges;
  log: Log;
  secrets: string[];
  environment: Environment;
  /** Absent where an earlier job has started the run. */
  start?: () => Promise<Started>;
  job: () => Promise<Job>;
  /** Makes the outcome, or fetches a saved one. */
  produce: (job: Job) => Promise<Produced>;
  /** Remembers what is left to do, for a step that runs even if this process dies. */
  checkpoint: (progress: Progress) => void;
}

export interface Report extends Pick<Finish, 'result' | 'detail'> {
  request: RunRequest;
  outcome?: Outcome | undefined;
}

/** One run as far as its final status. Whatever goes wrong is in what it returns. */
export async function attend({ request, status, dryRun }: Ticket, duty: Duty): Promise<Report> {
  const progress: Progress = { status };
  function advance(change: Partial<Progress>): void {
    duty.checkpoint(Object.assign(progress, change));
  }
  advance({});
  const starting = duty.start?.().then((started) => {
    advance({ status: started.status });
    return started.obstacle;
  });

  // Without `start`, another job may have run the model already.
  let mayHaveSpent = !duty.start;
  let outcome: Outcome | undefined;
  let proposal: Proposal | undefined;
  let finish: Finish;
  try {
    const [job, obstacle] = await Promise.all([duty.job(), starting]);
    if (obstacle) throw obstacle;
    mayHaveSpent = true;
    const produced = await duty.produce(job);
    ({ outcome } = produced);
    advance({ status: settled(progress.status, outcome) });
    if (hasWorkToPublish(outcome)) {
      if (!dryRun) advance({ unpublished: await savedAs(produced) });
      proposal = await propose(outcome, job);
    }
    finish = {
      ...finishOf(outcome, proposal),
      postedOutput: proposal ? await carryOut(proposal, job, dryRun) : false,
    };
  } catch (error) {
    await starting;
    if (!mayHaveSpent) advance({ status: settled(progress.status) });
    finish = { result: 'failure', detail: messageOf(error), postedOutput: false };
    if (progress.unpublished) {
      await noteUnpublished(progress.unpublished, duty);
      finish.extra = howToPublishAgain(progress.unpublished, { ...duty, run: status.run });
    }
  }

  if (request.seen && !dryRun)
    await (await import('./receipts.js')).keepReceipt({ request, status }, { ...finish, outcome }, duty);
  const thread = proposal?.thread;
  const forge = duty.forges.control;
  advance({ unpublished: undefined });
  advance({ status: await finishStatus(progress.status, finish, { ...duty, forge, thread }) });
  await keepSpend(progress.status, duty);
  if (thread && !dryRun) await finaliseAbandoned(thread, forge, { own: progress.status, log: duty.log });
  if (outcome) await exportTrace(outcome.folder, duty);
  return { ...finish, request, outcome };
}

/** Ends a run that has no outcome. One that is `lost` counts at its cap. */
export async function callOff(
  { request, status, dryRun }: Ticket,
  { lost, ...ending }: Pick<Finish, 'result' | 'detail'> & { lost?: boolean },
  context: Pick<Duty, 'forges' | 'log' | 'secrets'>,
): Promise<Report> {
  const finished = await finishStatus(
    lost ? status : settled(status),
    { ...ending, postedOutput: false },
    { ...context, forge: context.forges.control },
  );
  await keepSpend(finished, context);
  if (request.seen && !dryRun)
    await (await import('./receipts.js')).keepReceipt({ request, status }, ending, context);
  return { ...ending, request };
}

async function savedAs({ outcome, artifactId }: Produced): Promise<Saved | undefined> {
  const { agent, role, number } = outcome.request;
  if (artifactId === undefined || outcome.ending.status !== 'completed') return undefined;
  return { agent, role, number, artifactId, digest: await digestOf(outcome) };
}

/** Returns whether it left a comment. */
async function carryOut(proposal: Proposal, job: Job, dryRun: boolean): Promise<boolean> {
  if (!dryRun) return postedOutput(await publish(proposal, job));
  const previews = proposal.plan.effects.map(previewEffect);
  job.log.info(await redact(['Dry run: none of this is written.', ...previews].join('\n\n'), job.secrets));
  return false;
}
