import { posix } from 'node:path';
import { parse } from 'yaml';
import { asObject } from '../../domain/json.js';
import { ForgeError, type Needs } from '../forge.js';
import type { Session } from './session.js';
import { fetchFile } from './trusted-files.js';

/** Only a plain no stops a run. Whatever else goes wrong here is for the real write to find. */
export async function checkGrant(session: Session, { push, handOff }: Needs): Promise<void> {
  await session.role.credential.token().catch((error: unknown) => {
    if (!(error instanceof ForgeError && error.failure === 'unavailable')) throw error;
  });
  await Promise.all([push && checkPush(session), handOff && checkDispatch(session, handOff.workflow)]);
}

/** The first request of a push, which changes nothing. */
async function checkPush({ role, serverUrl }: Session): Promise<void> {
  const basic = Buffer.from(`x-access-token:${await role.credential.token()}`).toString('base64');
  const answer = await role.server.transport(`GET ${serverUrl}/${role.repo}.git/info/refs`, {
    service: 'git-receive-pack',
    headers: { authorization: `Basic ${basic}` },
  });
  if ('failure' in answer && answer.failure.status === 403)
    throw new ForgeError(
      'forbidden',
      `This identity may not push to ${role.repo}.`,
      "Grant `contents: write` in the workflow's `permissions:`, or to the App or token in use.",
    );
}

/** No request tries a dispatch without making one, so this reads the workflow. */
async function checkDispatch({ job, workflowFile }: Session, target = workflowFile): Promise<void> {
  if (!target) return;
  const file = posix.basename(target);
  const workflow = await fetchFile(job, `.github/workflows/${file}`)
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
