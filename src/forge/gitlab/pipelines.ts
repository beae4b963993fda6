import type { CiRun } from '../../domain/thread.js';
import { logTail, MOST_JOB_LOGS, whenCiIsUnreadable } from '../ci.js';
import { whenMissing } from '../failures.js';
import type { Client } from './client.js';
import type { MergeRequest } from './shapes.js';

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
/** What the runner does once a job's script has ended. */
const CLEAN_UP = /section_start:\d+:(after_script|upload_artifacts_on_failure|cleanup_file_variables)/;
const RUN_DIGITS = 4;

/** The merge request's commit that a pipeline tested. A merged-results pipeline runs on a merge of it. */
export async function testedBy(client: Client, { ref, sha }: Pipeline): Promise<string> {
  if (!/^refs\/merge-requests\/\d+\/merge$/.test(ref)) return sha;
  const merge = await client
    .get<{ parent_ids: string[] }>(`repository/commits/${sha}`)
    .catch(whenMissing(undefined));
  return merge?.parent_ids[1] ?? sha;
}

async function pipelinesOn(client: Client, sha: string): Promise<Pipeline[]> {
  const [pipelines, requests] = await Promise.all([
    client.list<Pipeline>('pipelines', { sha, sort: 'asc' }),
    client.list<MergeRequest>(`repository/commits/${sha}/merge_requests`).catch(whenMissing([])),
  ]);
  for (const { iid } of requests.filter((request) => request.sha === sha)) {
    const [latest] = await client.list<Pipeline>('pipelines', { ref: `refs/merge-requests/${iid}/merge` }, 1);
    if (latest && (await testedBy(client, latest)) === sha) pipelines.push(latest);
  }
  return pipelines;
}

/** The latest pipeline of each ref. Scheduled ones, such as ours, say nothing about a change. */
export async function ciRuns(client: Client, sha: string): Promise<CiRun[] | undefined> {
  const pipelines = await pipelinesOn(client, sha).catch(whenCiIsUnreadable(client.options.log));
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
      .slice(0, MOST_JOB_LOGS)
      .map(async ({ id, name }) => {
        const log = await client.text(`jobs/${id}/trace`).catch(whenMissing(''));
        const [script = ''] = log.split(CLEAN_UP, 1);
        return { job: name, tail: logTail(script).replace(/section_(start|end):\d+:\S+\r/g, '') };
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
