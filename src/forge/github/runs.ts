import type { Endpoints } from '@octokit/types';
import { RequestFailed } from '../failures.js';
import { ForgeError } from '../forge.js';
import type { Client } from './client.js';
import type { Session } from './session.js';
import { fileOf } from './workflow-files.js';

export type WorkflowRun =
  Endpoints['GET /repos/{owner}/{repo}/actions/runs']['response']['data']['workflow_runs'][0];

export async function runCreatedAt(client: Client, runId: string): Promise<string> {
  const run = await client.rest('GET /repos/{owner}/{repo}/actions/runs/{run_id}', { run_id: Number(runId) });
  return run.created_at;
}

/** A run that cannot be read may still be going. One that is gone is not. */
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
  if (fileOf(run.path) === workflowFile && !isFromFork(run)) return id;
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
