import { join } from 'node:path';
import type { Config } from '../config/config.js';
import { FullsendError } from '../domain/errors.js';
import { BUILTIN_ROLES, isBuiltinAgent } from '../domain/names.js';
import { ForgeError, type Forges } from '../forge/forge.js';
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
  const { forges, config, publishes } = context;
  const writer = forges.writer(request.role);
  // An outage may be over by the time that there is something to write.
  const remote = await writer.remote().catch((error: unknown) => {
    if (!(error instanceof ForgeError && error.failure === 'unavailable')) throw error;
  });
  if (!remote || request.role !== BUILTIN_ROLES.code) return;
  await Promise.all([
    (publishes || writer.firesEvents) && checkPush(remote, context),
    isBuiltinAgent(request.agent) && !writer.firesEvents && writer.checkDispatch(config.workflow),
  ]);
}

async function checkPush(remote: Remote, { scratch, environment }: StartContext): Promise<void> {
  if (await mayPush(new Git(join(scratch, 'empty.git'), environment), remote)) return;
  throw new FullsendError(
    'This identity may not push to the repository.',
    "Grant `contents: write` in the workflow's `permissions:`, or to the App or token in use.",
  );
}
