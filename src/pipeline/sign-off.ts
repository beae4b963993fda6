import type { Outcome } from '../domain/outcome.js';
import type { RunRequest } from '../domain/request.js';
import type { Thread } from '../domain/thread.js';
import type { Forges } from '../forge/forge.js';
import type { Log } from '../text/log.js';
import type { Progress } from './recovery.js';
import type { StatusHandle } from './status/handle.js';
import { keepSpend, settled } from './status/spend.js';
import { finishStatus, type Finish } from './status/status.js';
import type { Ticket } from './ticket.js';

export interface Report extends Pick<Finish, 'result' | 'detail'> {
  request: RunRequest;
  outcome?: Outcome | undefined;
}

interface Context {
  forges: Forges;
  log: Log;
  secrets: string[];
}

interface Closing extends Context {
  outcome?: Outcome | undefined;
  /** As publishing read it, which saves reading it again. */
  thread?: Thread | undefined;
  onReport: (status: StatusHandle) => void;
}

/** A run's last writes: what a poll must know of it, its final status and its cost. */
export async function signOff(ticket: Ticket, finish: Finish, closing: Closing): Promise<void> {
  const { forges, outcome, onReport } = closing;
  if (ticket.request.seen && !ticket.dryRun)
    await (await import('./entity-runs.js')).keepReceipt(ticket, { ...finish, outcome }, closing);
  const finished = await finishStatus(ticket.status, finish, { ...closing, forge: forges.control });
  onReport(finished);
  await keepSpend(finished, closing);
}

/** Ends a run that has no outcome. One that is `lost` counts at its cap. */
export async function callOff(
  ticket: Ticket,
  { lost, ...ending }: Pick<Finish, 'result' | 'detail'> & { lost?: boolean },
  context: Context & { checkpoint: (progress: Progress) => void },
): Promise<Report> {
  await signOff(
    { ...ticket, status: lost ? ticket.status : settled(ticket.status) },
    { ...ending, postedOutput: false },
    { ...context, onReport: (status) => context.checkpoint({ status }) },
  );
  return { ...ending, request: ticket.request };
}
