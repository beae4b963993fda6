import type { Environment } from '../domain/environment.js';
import { messageOf } from '../domain/errors.js';
import type { Outcome } from '../domain/outcome.js';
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
import { signOff, type Report } from './sign-off.js';
import type { Started } from './start.js';
import type { StatusHandle } from './status/handle.js';
import { commentsAtEnd } from './status/modes.js';
import { finaliseAbandoned } from './status/reconcile.js';
import { settled } from './status/spend.js';
import type { Finish } from './status/status.js';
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

/** What is known of a run so far. It stays true if the next step throws. */
interface Course {
  progress: Progress;
  advance: (change: Partial<Progress>) => void;
  outcome?: Outcome;
  proposal?: Proposal;
}

/** One run as far as its final status. Whatever goes wrong is in what it returns. */
export async function attend(ticket: Ticket, duty: Duty): Promise<Report> {
  const { request, status, dryRun } = ticket;
  const progress: Progress = { status };
  const course: Course = { progress, advance: (change) => duty.checkpoint(Object.assign(progress, change)) };
  course.advance({});
  const finish = await openWork(course, duty)
    .then((job) => produceAndPublish(course, job, { ...duty, dryRun }))
    .catch(async (error: unknown): Promise<Finish> => {
      const offer = await offerAgain(progress, duty);
      progress.unpublished = offer.unrecorded;
      return { result: 'failure', detail: messageOf(error), postedOutput: false, extra: offer.instructions };
    });

  const { outcome } = course;
  const thread = course.proposal?.thread;
  const onReport = (status: StatusHandle) => course.advance({ status });
  await signOff({ ...ticket, status: progress.status }, finish, { ...duty, outcome, thread, onReport });
  if (thread && !dryRun)
    await finaliseAbandoned(thread, duty.forges.control, { own: progress.status, log: duty.log });
  if (outcome) {
    // The outcome's own trace ends before publishing, which is worth a second upload only when that failed.
    const failedToPublish = outcome.ending.status === 'completed' && finish.result === 'failure' && !dryRun;
    await Promise.all([exportTrace(outcome.folder, duty), failedToPublish && duty.shelf?.keepTrace(outcome)]);
  }
  return { ...finish, request, outcome };
}

/** Opens the job while the start status is posted. */
async function openWork({ progress, advance }: Course, duty: Duty): Promise<Job> {
  const starting = duty.start?.().then((started) => {
    advance({ status: started.status });
    return started.obstacle;
  });
  try {
    const [job, obstacle] = await Promise.all([duty.job(), starting]);
    if (obstacle) throw obstacle;
    return job;
  } catch (error) {
    await starting;
    // Without `start`, another job may have run the model already.
    if (duty.start) advance({ status: settled(progress.status) });
    throw error;
  }
}

async function produceAndPublish(
  course: Course,
  job: Job,
  duty: Duty & { dryRun: boolean },
): Promise<Finish> {
  const { progress, advance } = course;
  const { dryRun } = duty;
  const produced = await duty.produce(job);
  const outcome = (course.outcome = produced.outcome);
  const unpublished = dryRun ? undefined : await unpublishedOf(produced);
  advance({ status: settled(progress.status, outcome), unpublished });
  if (!produced.artifactId && outcome.ending.status !== 'skipped') {
    const artifactId = await duty.shelf?.keep(outcome);
    if (unpublished) advance({ unpublished: { ...unpublished, artifactId } });
  }

  // However early a review fails, it has to take back the approval of an earlier commit.
  const isFailedReview = outcome.request.agent === 'review' && outcome.ending.status === 'failed';
  const proposal =
    isFailedReview || hasWorkToPublish(outcome) ? (course.proposal = await propose(outcome, job)) : undefined;
  const finish = {
    ...finishOf(outcome, proposal),
    postedOutput: proposal ? await carryOut(proposal, job, dryRun) : false,
  };
  progress.unpublished = undefined;
  if (proposal && !dryRun && hasScript(proposal.plan)) {
    progress.status = { ...progress.status, scriptKey: scriptKey(outcome) };
    if (!commentsAtEnd(progress.status.settings, finish.result)) await recordScript(proposal, duty.log);
  }
  return finish;
}

/** Returns whether it left a comment. */
async function carryOut(proposal: Proposal, job: Job, dryRun: boolean): Promise<boolean> {
  if (!dryRun) return postedOutput(await publish(proposal, job));
  const previews = proposal.plan.effects.map(previewEffect);
  job.log.info(await redact(['Dry run: none of this is written.', ...previews].join('\n\n'), job.secrets));
  return false;
}
