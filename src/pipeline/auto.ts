import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { dueForScoring } from '../agents/prioritize/due.js';
import type { Config } from '../config/config.js';
import { BUILTIN_ROLES } from '../domain/names.js';
import type { Outcome } from '../domain/outcome.js';
import type { RunRequest } from '../domain/request.js';
import type { TrustedFiles } from '../forge/forge.js';
import type { Decision } from '../route/decision.js';
import { attend, type Duty } from './attend.js';
import { openJob, type Job, type JobOptions } from './job.js';
import { retrieve, type Shelf } from './republish.js';
import { run } from './run.js';
import type { Finish } from './status/status.js';

export interface AutoOptions
  extends Omit<JobOptions, 'role' | 'trustedSha' | 'url'>, Pick<Duty, 'run' | 'dryRun' | 'checkpoint'> {
  shelf?: Shelf;
}

export interface Report extends Finish {
  request: RunRequest;
  outcome: Outcome | undefined;
}

/** A scheduled run looks at this many open issues, and scores at most that many. */
const SWEEP = { read: 200, score: 10 };

/** Runs and publishes all that Route decided, one agent after another. */
export async function carryOutDecision(
  { decision, config, trusted }: { decision: Decision; config: Config; trusted: TrustedFiles },
  options: AutoOptions,
): Promise<Report[]> {
  const { shelf, signal } = options;
  const { republish } = decision;
  const reports: Report[] = [];
  let opened: Promise<Job> | undefined;
  for (const request of await requestsOf(decision, trusted, options)) {
    if (signal.aborted) break;
    let outcome: Outcome | undefined;
    const finish = await attend(request, {
      ...options,
      settings: config.status_notifications,
      job: () =>
        (opened ??= openJob({
          ...options,
          role: request.role,
          trustedSha: trusted.sha,
          url: options.run.url,
        })),
      async produce(job) {
        const folder = await mkdtemp(join(job.scratch, 'outcome-'));
        if (republish && shelf) {
          outcome = await retrieve(republish, { job, shelf, folder });
          return { outcome, artifactId: republish.artifactId };
        }
        outcome = await run(request, job, { folder, uploaded: shelf !== undefined, dryRun: options.dryRun });
        return {
          outcome,
          artifactId: outcome.ending.status === 'skipped' ? undefined : await shelf?.keep(outcome),
        };
      },
    });
    reports.push({ ...finish, request, outcome });
  }
  return reports;
}

async function requestsOf(
  decision: Decision,
  trusted: TrustedFiles,
  { forges }: AutoOptions,
): Promise<RunRequest[]> {
  const { runs, sweep, republish } = decision;
  const actor = { login: trusted.dispatcher, bot: true };
  // The weakest role is enough to fetch the repository; publishing takes its own from the harness.
  if (republish)
    return [
      {
        agent: republish.agent,
        number: republish.number,
        role: BUILTIN_ROLES.triage,
        cause: 'command',
        actor,
      },
    ];
  if (!sweep) return runs;
  const role = BUILTIN_ROLES[sweep];
  const due = dueForScoring(await forges.reader(role).openIssues(SWEEP.read), SWEEP.score);
  return due.map(({ number }) => ({ agent: sweep, role, number, cause: 'schedule', actor }));
}
