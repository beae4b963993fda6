import { posix } from 'node:path';
import { parse } from 'yaml';
import { asObject } from '../../domain/json.js';
import { describe, RequestFailed, whenMissing } from '../failures.js';
import { ForgeError, type ForgeWriter } from '../forge.js';
import type { Session } from './session.js';
import { fetchFile } from './trusted-files.js';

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

/** No request tries a dispatch without making one, so this reads the workflow. */
export async function checkDispatch(
  { job, workflowFile }: Session,
  target = workflowFile,
  read = (path: string) => fetchFile(job, path).catch(whenMissing(undefined)),
): Promise<void> {
  if (!target) return;
  const file = posix.basename(target);
  const workflow = await read(`.github/workflows/${file}`)
    .then((text) => (text === undefined ? 'missing' : asObject(parse(text))))
    .catch(() => undefined);
  if (!workflow) return;
  const problem = `With GITHUB_TOKEN, agents hand work on by starting ${file}`;
  if (workflow === 'missing')
    throw new ForgeError(
      'not-found',
      `${problem}, which is not on the default branch.`,
      'Merge that file, or correct `workflow:` in config.yaml.',
    );
  if (!JSON.stringify(workflow.on ?? '').includes('"workflow_dispatch"'))
    throw new ForgeError(
      'rejected',
      `${problem}, which has no \`workflow_dispatch\` trigger.`,
      'Add one with the inputs `agent`, `number` and `handoff`.',
    );
  const grants = Object.values(asObject(workflow.jobs)).map(
    (each) => asObject(each).permissions ?? workflow.permissions,
  );
  if (file === workflowFile && !grants.some(mayDispatch))
    throw new ForgeError('forbidden', `${problem}, which this job may not.`, 'Grant it `actions: write`.');
}

/** Without `permissions:` the repository's default holds, which cannot be seen from here. */
function mayDispatch(grant: unknown): boolean {
  return grant === undefined || grant === 'write-all' || asObject(grant).actions === 'write';
}
