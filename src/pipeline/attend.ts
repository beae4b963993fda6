import type { Environment } from '../domain/environment.js';
import { messageOf } from '../domain/errors.js';
import type { Outcome } from '../domain/outcome.js';
import type { RunRequest } from '../domain/request.js';
import { previewEffect } from '../effects/describe.js';
import { postedOutput } from '../effects/receipt.js';
import { hasScript, recordScript, scriptKey } from '../effects/repeats.js';
import type { Forges } from '../forge/forge.js';
import type { Log } from '../text/log.js';
import { redact } from '../text/secrets.js';
import { exportTrace } from '../trace/otel/export.js';
import type { Job } from './job.js';
import type { Produced, Shelf } from './produce.js';
import { finishOf, hasWorkToPublish, propose, publish, type Proposal } from './publish.js';
import { offerAgain, unpublishedOf, type Progress } from './recovery.js';
import type { Started } from './start.js';
import type { StatusHandle } from './status/handle.js';
import { commentsAtEnd } from './status/modes.js';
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
  shelf?: Shelf | undefined;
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
    const unpublished = dryRun ? undefined : await unpublishedOf(produced);
    advance({ status: settled(progress.status, outcome), unpublished });
    if (!produced.artifactId && outcome.ending.status !== 'skipped') {
      const artifactId = await duty.shelf?.keep(outcome);
      if (unpublished) advance({ unpublished: { ...unpublished, artifactId } });
    }
    if (hasWorkToPublish(outcome)) proposal = await propose(outcome, job);
    finish = {
      ...finishOf(outcome, proposal),
      postedOutput: proposal ? await carryOut(proposal, job, dryRun) : false,
    };
    progress.unpublished = undefined;
    if (proposal && !dryRun && hasScript(proposal.plan)) {
      progress.status = { ...progress.status, scriptKey: scriptKey(outcome) };
      if (!commentsAtEnd(status.settings, finish.result)) await recordScript(proposal, duty.log);
    }
  } catch (error) {
    await starting;
    if (!mayHaveSpent) advance({ status: settled(progress.status) });
    finish = { result: 'failure', detail: messageOf(error), postedOutput: false };
    const offer = await offerAgain(progress, duty);
    progress.unpublished = offer.unrecorded;
    finish.extra = offer.instructions;
  }

  if (request.seen && !dryRun)
    await (await import('./receipts.js')).keepReceipt({ request, status }, { ...finish, outcome }, duty);
  const thread = proposal?.thread;
  const forge = duty.forges.control;
  const onReport = (status: StatusHandle) => advance({ status });
  advance({ status: await finishStatus(progress.status, finish, { ...duty, forge, thread, onReport }) });
  await keepSpend(progress.status, duty);
  if (thread && !dryRun) await finaliseAbandoned(thread, forge, { own: progress.status, log: duty.log });
  if (outcome) {
    // The outcome's own trace ends before publishing, which is worth a second upload only when that failed.
    const failedToPublish = outcome.ending.status === 'completed' && finish.result === 'failure' && !dryRun;
    await Promise.all([exportTrace(outcome.folder, duty), failedToPublish && duty.shelf?.keepTrace(outcome)]);
  }
  return { ...finish, request, outcome };
}

/** Ends a run that has no outcome. One that is `lost` counts at its cap. */
export async function callOff(
  { request, status, dryRun }: Ticket,
  { lost, ...ending }: Pick<Finish, 'result' | 'detail'> & { lost?: boolean },
  context: Pick<Duty, 'forges' | 'log' | 'secrets' | 'checkpoint'>,
): Promise<Report> {
  const onReport = (status: StatusHandle) => context.checkpoint({ status });
  const finished = await finishStatus(
    lost ? status : settled(status),
    { ...ending, postedOutput: false },
    { ...context, forge: context.forges.control, onReport },
  );
  onReport(finished);
  await keepSpend(finished, context);
  if (request.seen && !dryRun)
    await (await import('./receipts.js')).keepReceipt({ request, status }, ending, context);
  return { ...ending, request };
}

/** Returns whether it left a comment. */
async function carryOut(proposal: Proposal, job: Job, dryRun: boolean): Promise<boolean> {
  if (!dryRun) return postedOutput(await publish(proposal, job));
  const previews = proposal.plan.effects.map(previewEffect);
  job.log.info(await redact(['Dry run: none of this is written.', ...previews].join('\n\n'), job.secrets));
  return false;
}
