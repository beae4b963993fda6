import { messageOf } from '../domain/errors.js';
import type { Outcome } from '../domain/outcome.js';
import type { RunRequest } from '../domain/request.js';
import { previewEffect } from '../effects/describe.js';
import { postedOutput } from '../effects/receipt.js';
import type { Forges } from '../forge/forge.js';
import { digestOf } from '../run/outcome.js';
import type { Log } from '../text/log.js';
import type { Job } from './job.js';
import { finishOf, hasWorkToPublish, propose, publish, type Proposal } from './publish.js';
import { howToPublishAgain, noteUnpublished, type Progress, type Saved } from './recovery.js';
import { newStatus, type StatusHandle, type StatusSettings } from './status/handle.js';
import { finaliseAbandoned } from './status/reconcile.js';
import { finishStatus, startStatus, type Finish } from './status/status.js';

/** How to see one run through in a workflow. */
export interface Duty {
  forges: Forges;
  log: Log;
  secrets: string[];
  run: StatusHandle['run'];
  settings: StatusSettings;
  dryRun: boolean;
  job: () => Promise<Job>;
  /** Makes the outcome, or fetches a saved one, and says which artifact holds it. */
  produce: (job: Job) => Promise<{ outcome: Outcome; artifactId: number | undefined }>;
  /** Remembers what is left to do, for a step that runs even if this process dies. */
  checkpoint: (progress: Progress) => void;
}

const SILENT: StatusSettings = {
  comment: { start: 'disabled', completion: 'disabled' },
  reaction: { start: 'disabled', completion: 'disabled' },
};

/** One run from its start status to its final one. Whatever goes wrong is in what it returns. */
export async function attend(request: RunRequest, duty: Duty): Promise<Finish> {
  const silent = duty.dryRun || request.cause === 'schedule';
  const progress: Progress = {
    status: newStatus({ request, run: duty.run, settings: silent ? SILENT : duty.settings }),
  };
  function advance(change: Partial<Progress>): void {
    duty.checkpoint(Object.assign(progress, change));
  }
  const writing = { ...duty, forge: duty.forges.control };
  advance({});
  const started = startStatus(progress.status, writing).then((status) => advance({ status }));

  let proposal: Proposal | undefined;
  let finish: Finish;
  try {
    const job = await duty.job();
    const { outcome, artifactId } = await duty.produce(job);
    await started;
    if (hasWorkToPublish(outcome)) {
      if (!duty.dryRun) advance({ unpublished: await savedAs(outcome, artifactId) });
      proposal = await propose(outcome, job);
    }
    finish = {
      ...finishOf(outcome, proposal),
      postedOutput: proposal ? await carryOut(proposal, job, duty) : false,
    };
  } catch (error) {
    await started;
    finish = { result: 'failure', detail: messageOf(error), postedOutput: false };
    if (progress.unpublished) {
      await noteUnpublished(progress.unpublished, duty);
      finish.extra = howToPublishAgain(progress.unpublished, duty);
    }
  }

  const thread = proposal?.thread;
  advance({ unpublished: undefined });
  advance({ status: await finishStatus(progress.status, finish, { ...writing, thread }) });
  if (thread && !duty.dryRun)
    await finaliseAbandoned(thread, writing.forge, { own: progress.status, log: duty.log });
  return finish;
}

async function savedAs(outcome: Outcome, artifactId: number | undefined): Promise<Saved | undefined> {
  const { agent, role, number } = outcome.request;
  if (artifactId === undefined || outcome.ending.status !== 'completed') return undefined;
  return { agent, role, number, artifactId, digest: await digestOf(outcome) };
}

/** Returns whether it left a comment. */
async function carryOut(proposal: Proposal, job: Job, { dryRun, log }: Duty): Promise<boolean> {
  if (!dryRun) return postedOutput(await publish(proposal, job));
  log.info(['Dry run: none of this is written.', ...proposal.plan.effects.map(previewEffect)].join('\n\n'));
  return false;
}
