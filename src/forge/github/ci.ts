import type { Readable } from 'node:stream';
import type { CiRun } from '../../domain/thread.js';
import { KEPT_LOG_CHARACTERS, logTail, MOST_JOB_LOGS, whenCiIsUnreadable } from '../ci.js';
import { describe, RequestFailed } from '../failures.js';
import type { Client } from './client.js';
import type { WorkflowRun } from './runs.js';
import type { Session } from './session.js';
import { fileOf, FORK_SIGNAL } from './workflow-files.js';

/** A cancelled run proves nothing either way, so it stays pending. */
const CONCLUSIONS: Record<string, CiRun['state'] | undefined> = {
  success: 'passed',
  neutral: 'passed',
  skipped: 'passed',
  failure: 'failed',
  timed_out: 'failed',
  startup_failure: 'failed',
  action_required: 'awaiting-approval',
  waiting: 'awaiting-approval',
};

export async function ciRuns({ job, workflowFile }: Session, sha: string): Promise<CiRun[] | undefined> {
  const runs = await runsOn(job, sha).catch(whenCiIsUnreadable(job.server.log));
  if (!runs) return undefined;
  // A workflow that runs on both `push` and `pull_request` has two results, and either can fail.
  const latest = new Map(
    runs
      .filter((run) => fileOf(run.path) !== workflowFile && !FORK_SIGNAL.test(fileOf(run.path)))
      .sort((one, other) => Number(one.id) - Number(other.id))
      .map((run) => [`${run.workflow_id} ${run.event}`, run]),
  );
  return [...latest.values()].map(({ id, name, path, html_url, status, conclusion }) => ({
    id: Number(id),
    name: name ?? path,
    url: html_url,
    state: CONCLUSIONS[(status === 'completed' ? conclusion : status) ?? ''] ?? 'pending',
  }));
}

async function runsOn(client: Client, sha: string): Promise<WorkflowRun[]> {
  const runs: WorkflowRun[] = [];
  for (let page = 1; ; page++) {
    const { workflow_runs, total_count } = await client.rest('GET /repos/{owner}/{repo}/actions/runs', {
      head_sha: sha,
      per_page: 100,
      page,
    });
    runs.push(...workflow_runs);
    if (runs.length >= total_count || workflow_runs.length === 0) return runs;
  }
}

export async function failedJobLogs(client: Client, run: CiRun): Promise<{ job: string; tail: string }[]> {
  const failed = [];
  for (let page = 1, more = true; more && failed.length < MOST_JOB_LOGS; page++) {
    const { jobs, total_count } = await client.rest('GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs', {
      run_id: run.id,
      per_page: 100,
      page,
    });
    failed.push(...jobs.filter(({ conclusion }) => CONCLUSIONS[conclusion ?? ''] === 'failed'));
    more = page * 100 < total_count;
  }
  return Promise.all(
    failed
      .slice(0, MOST_JOB_LOGS)
      .map(async ({ id, name }) => ({ job: name, tail: await jobLog(client, Number(id)) })),
  );
}

/** The lines up to the job's last error: what follows is clean-up. */
async function jobLog(client: Client, id: number): Promise<string> {
  let kept = '';
  try {
    const body = (await client.rest('GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs', {
      job_id: id,
      request: { parseSuccessResponseBody: false },
    })) as Readable;
    for await (const text of body.setEncoding('utf8') as AsyncIterable<string>)
      kept = (kept + text).slice(-KEPT_LOG_CHARACTERS);
  } catch (error) {
    return `The log could not be read (${error instanceof RequestFailed ? describe(error.answer) : 'it broke off'}).`;
  }
  const lastError = kept.lastIndexOf('##[error]');
  const end = lastError < 0 ? -1 : kept.indexOf('\n', lastError);
  return logTail(end < 0 ? kept : kept.slice(0, end)).replace(/^\d{4}-\d\d-\d\dT[\d:.]+Z ?/gm, '');
}
