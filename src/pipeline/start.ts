import { join } from 'node:path';
import type { Config } from '../config/config.js';
import { FullsendError } from '../domain/errors.js';
import { BUILTIN_ROLES, isBuiltinAgent } from '../domain/names.js';
import type { RunRequest } from '../domain/request.js';
import { ForgeError, type Forges, type TrustedFiles } from '../forge/forge.js';
import { Git, type Remote } from '../git/git.js';
import { mayPush } from '../git/may-push.js';
import type { Host } from '../run/host.js';
import type { StatusHandle } from './status/handle.js';
import { startStatus } from './status/status.js';
import type { Ticket } from './ticket.js';

export interface Started {
  status: StatusHandle;
  /** Why the result could not be published. Found now, it costs no model call. */
  obstacle: Error | undefined;
}

interface StartContext extends Host {
  forges: Forges;
  config: Config;
  /** This job will publish too, so its own token has to be good enough. */
  publishes: boolean;
  /** Reads the default branch without a request, where this job has a clone. */
  readFile?: TrustedFiles['read'];
}

/** Posts the start status, and meanwhile checks that the run's identity will be able to write. */
export async function start(ticket: Ticket, context: StartContext): Promise<Started> {
  const { forges, log } = context;
  let obstacle: Error | undefined;
  const note = (error: unknown) => void (obstacle ??= error as Error);
  const [status] = await Promise.all([
    startStatus(
      { ...ticket.status, startedAt: new Date().toISOString() },
      { forge: forges.control, log, onForbidden: note },
    ),
    checkWriter(ticket, context).catch(note),
  ]);
  return { status, obstacle };
}

async function checkWriter({ request, dryRun, artifactId }: Ticket, context: StartContext): Promise<void> {
  if (dryRun || artifactId) return;
  const { forges, config, publishes, readFile } = context;
  const writer = forges.writer(request.role);
  // An outage may be over by the time that there is something to write.
  const remote = await writer.remote().catch((error: unknown) => {
    if (!(error instanceof ForgeError && error.failure === 'unavailable')) throw error;
  });
  if (!remote) return;
  await Promise.all([
    request.role === BUILTIN_ROLES.code && (publishes || writer.firesEvents) && checkPush(remote, context),
    handsOn(request, context) && !writer.firesEvents && writer.checkDispatch(config.workflow, readFile),
  ]);
}

/** Not review: on a person's pull request it starts nothing, so a workflow that only reviews needs no such grant. */
function handsOn({ agent, role }: RunRequest, { config, publishes }: StartContext): boolean {
  if (agent === 'triage') return publishes && config.roles.includes(BUILTIN_ROLES.code);
  return isBuiltinAgent(agent) && role === BUILTIN_ROLES.code;
}

async function checkPush(remote: Remote, { scratch, environment }: StartContext): Promise<void> {
  if (await mayPush(new Git(join(scratch, 'empty.git'), environment), remote)) return;
  throw new FullsendError(
    'This identity may not push to the repository.',
    "Grant `contents: write` in the workflow's `permissions:`, or to the App or token in use.",
  );
}
