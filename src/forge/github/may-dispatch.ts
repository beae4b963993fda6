import { posix } from 'node:path';
import { parse } from 'yaml';
import { asObject } from '../../domain/json.js';
import { ForgeError } from '../forge.js';
import type { Session } from './session.js';
import { fetchFile } from './trusted-files.js';

/** No request tries a dispatch without making one, so this reads the workflow. */
export async function checkDispatch(
  { job, workflowFile }: Session,
  target = workflowFile,
  read = (path: string) => fetchFile(job, path),
): Promise<void> {
  if (!target) return;
  const file = posix.basename(target);
  const workflow = await read(`.github/workflows/${file}`)
    .then((text) => asObject(parse(text ?? '')))
    .catch(() => undefined);
  if (!workflow) return;
  const problem = `With GITHUB_TOKEN, agents hand work on by starting ${file}`;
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
