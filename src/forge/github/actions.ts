import { posix } from 'node:path';
import type { Readable } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import type { Endpoints } from '@octokit/types';
import type { CiRun } from '../../domain/thread.js';
import { ForgeError, type ForgeWriter } from '../forge.js';
import type { Client } from './client.js';
import { describe, RequestFailed } from '../failures.js';
import type { Session } from './session.js';
import { FORK_SIGNAL } from './webhook.js';

type WorkflowRun =
  Endpoints['GET /repos/{owner}/{repo}/actions/runs']['response']['data']['workflow_runs'][0];

const MOST_JOB_LOGS = 5;
const TAIL_LINES = 150;
const KEPT_LOG_CHARACTERS = 512 * 1024;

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
  const runs = await runsOn(job, sha).catch((error: unknown) => {
    if (!(error instanceof ForgeError)) throw error;
    job.server.log.warn(`CI results are unknown. ${error.message}`);
    return undefined;
  });
  if (!runs) return undefined;
  // A workflow that runs on both `push` and `pull_request` has two results, and either can fail.
  const latest = new Map(
    runs
      .filter((run) => fileOf(run) !== workflowFile && !FORK_SIGNAL.test(fileOf(run)))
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
      .map(async ({ id, name }) => ({ job: name, tail: await logTail(client, Number(id)) })),
  );
}

/** The lines up to the job's last error: what follows is clean-up. */
async function logTail(client: Client, id: number): Promise<string> {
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
  const lines = stripVTControlCharacters(kept).trimEnd().split(/\r?\n/);
  const end = lines.findLastIndex((line) => line.includes('##[error]')) + 1 || lines.length;
  return lines
    .slice(Math.max(0, end - TAIL_LINES), end)
    .map((line) => line.replace(/^\d{4}-\d\d-\d\dT[\d:.]+Z ?/, ''))
    .join('\n');
}

/** A run that cannot be read may still be going. One that is gone is not. */
export async function runCreatedAt(client: Client, runId: string): Promise<string> {
  const run = await client.rest('GET /repos/{owner}/{repo}/actions/runs/{run_id}', { run_id: Number(runId) });
  return run.created_at;
}

export async function runHasEnded(client: Client, runId: string, attempt: number): Promise<boolean> {
  try {
    const run = await client.rest(
      'GET /repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}',
      {
        run_id: Number(runId),
        attempt_number: attempt,
      },
    );
    return run.status === 'completed';
  } catch (error) {
    if (error instanceof RequestFailed) return error.failure === 'not-found';
    throw error;
  }
}

export async function runThatSaved({ job, workflowFile }: Session, artifactId: number): Promise<number> {
  const artifact = await job.rest('GET /repos/{owner}/{repo}/actions/artifacts/{artifact_id}', {
    artifact_id: artifactId,
  });
  const id = Number(artifact.workflow_run?.id);
  const run = await job.rest('GET /repos/{owner}/{repo}/actions/runs/{run_id}', { run_id: id });
  if (fileOf(run) === workflowFile && !isFromFork(run)) return id;
  throw new ForgeError(
    'rejected',
    `Artifact ${artifactId} comes from another workflow or from a fork.`,
    "Use the id in the failed run's status comment.",
  );
}

export function isFromFork({ head_repository, repository }: WorkflowRun): boolean {
  // Null, whatever its type says, once a fork has been deleted.
  return (head_repository as { id: unknown } | null)?.id !== repository.id;
}

export function fileOf({ path }: WorkflowRun): string {
  return posix.basename(path.replace(/@.*/, ''));
}

export async function dispatch(
  { job, workflowFile }: Session,
  { agent, number, handoff, branch, workflow = workflowFile }: Parameters<ForgeWriter['dispatch']>[0],
): Promise<void> {
  const problem = `The hand-off to ${agent} could not start`;
  if (!workflow)
    throw new ForgeError(
      'rejected',
      `${problem}, since no workflow is running.`,
      "Name your fullsend workflow's file as `workflow:` in config.yaml.",
    );
  try {
    await job.rest('POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches', {
      workflow_id: posix.basename(workflow),
      ref: branch,
      inputs: { agent, number: String(number), handoff: JSON.stringify(handoff) },
    });
  } catch (error) {
    if (!(error instanceof RequestFailed) || !['not-found', 'rejected'].includes(error.failure)) throw error;
    throw new ForgeError(
      error.failure,
      `${problem} ${workflow} on ${branch} (${describe(error.answer)}).`,
      'Give that workflow a `workflow_dispatch` trigger with the inputs `agent`, `number` and `handoff`.',
    );
  }
}
