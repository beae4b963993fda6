import { stripVTControlCharacters } from 'node:util';
import type { CiRun } from '../../domain/thread.js';
import { whenMissing } from '../failures.js';
import { ForgeError } from '../forge.js';
import type { Client } from './client.js';

export interface Pipeline {
  id: number;
  sha: string;
  ref: string;
  source: string;
  status: string;
  web_url: string;
  updated_at: string;
}

/** A cancelled or skipped pipeline proves nothing, so it counts as pending. */
const STATES: Partial<Record<string, CiRun['state']>> = {
  success: 'passed',
  failed: 'failed',
  manual: 'awaiting-approval',
};
const MOST_LOGS = 5;
const TAIL_LENGTH = 8000;
const RUN_DIGITS = 4;

/** The latest pipeline of each ref. Scheduled ones, such as ours, say nothing about a change. */
export async function ciRuns(client: Client, sha: string): Promise<CiRun[] | undefined> {
  const pipelines = await client.list<Pipeline>('pipelines', { sha, sort: 'asc' }).catch((error: unknown) => {
    if (!(error instanceof ForgeError)) throw error;
  });
  if (!pipelines) return undefined;
  const latest = new Map(
    pipelines.filter(({ source }) => source !== 'schedule').map((run) => [run.ref, run]),
  );
  return [...latest.values()].map(({ id, ref, web_url, status }) => ({
    id,
    name: `Pipeline for ${ref}`,
    url: web_url,
    state: STATES[status] ?? 'pending',
  }));
}

export async function failedJobLogs(client: Client, run: CiRun): Promise<{ job: string; tail: string }[]> {
  const jobs = await client.list<{ id: number; name: string; allow_failure: boolean }>(
    `pipelines/${run.id}/jobs`,
    { scope: 'failed' },
  );
  return Promise.all(
    jobs
      .filter(({ allow_failure }) => !allow_failure)
      .slice(0, MOST_LOGS)
      .map(async ({ id, name }) => {
        const log = await client.text(`jobs/${id}/trace`).catch(whenMissing(''));
        return { job: name, tail: stripVTControlCharacters(log.slice(-TAIL_LENGTH)) };
      }),
  );
}

/** One job may run the same agent on the same number twice, and each run needs a status of its own. */
export function runIdOf(jobId: string, count: number): string {
  return jobId + String(count).padStart(RUN_DIGITS, '0');
}

export async function runHasEnded(client: Client, runId: string): Promise<boolean> {
  const job = await client
    .get<{ finished_at: string | null }>(`jobs/${runId.slice(0, -RUN_DIGITS)}`)
    .catch(whenMissing(undefined));
  return job?.finished_at !== null;
}
