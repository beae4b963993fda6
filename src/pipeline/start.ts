import type { Config } from '../config/config.js';
import { BUILTIN_ROLES } from '../domain/names.js';
import type { Forges } from '../forge/forge.js';
import type { Log } from '../text/log.js';
import type { StatusHandle } from './status/handle.js';
import { startStatus } from './status/status.js';
import type { Ticket } from './ticket.js';

export interface Started {
  status: StatusHandle;
  /** Why the result could not be published. Found now, it costs no model call. */
  obstacle: Error | undefined;
}

interface StartContext {
  forges: Forges;
  log: Log;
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

async function checkWriter(ticket: Ticket, { forges, config, publishes }: StartContext): Promise<void> {
  if (ticket.dryRun || ticket.artifactId) return;
  const { agent, role } = ticket.request;
  const writer = forges.writer(role);
  const delivers = role === BUILTIN_ROLES.code;
  await writer.checkGrant({
    push: delivers && (publishes || writer.firesEvents),
    handOff: ['code', 'fix'].includes(agent) && !writer.firesEvents && { workflow: config.workflow },
  });
}
