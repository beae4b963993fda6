// What each job of the reusable workflows does. `auto` does all of it in one.
import type { Sources } from '../config/files.js';
import { loadHarness } from '../config/harness.js';
import { messageOf } from '../domain/errors.js';
import { hasHostScripts } from '../run/scripts/host-scripts.js';
import { attend } from './attend.js';
import { openJobFor, type AutoOptions } from './auto.js';
import { produce, receive, runHere, type Shelf } from './produce.js';
import { finishOf } from './publish.js';
import { callOff, type Report } from './sign-off.js';
import { start } from './start.js';
import { settled } from './status/spend.js';
import type { Finish } from './status/status.js';
import { ticketsFor, type Decided, type Ticket } from './ticket.js';

type Options = AutoOptions & { shelf: Shelf };

/** A run that Route has started, and the jobs that it needs. */
export interface Booking {
  ticket: Ticket;
  jobs: 'split' | 'combined' | 'publish';
}

/** How the Run job ended. All but `result` comes from a machine that ran the agent. */
export interface Ran {
  result: Finish['result'];
  artifactId: number | undefined;
  reason: string | undefined;
  /** It is an earlier one than Publish's when only Publish is run again. */
  attempt: number | undefined;
}

const LOST: Record<Ran['result'], Parameters<typeof callOff>[1]> = {
  success: { result: 'skipped', detail: 'The Run job had nothing to do.' },
  skipped: { result: 'cancelled', detail: 'The Run job never started.' },
  cancelled: { result: 'cancelled', detail: 'The run was cancelled.', lost: true },
  failure: {
    result: 'failure',
    detail: 'The Run job ended without an outcome. See its log, then re-run it.',
    lost: true,
  },
};

/** Route: starts each run's status. A run that could not work ends here, before it takes a runner. */
export async function book(
  decided: Decided & { sources: Sources },
  options: Options,
): Promise<{ bookings: Booking[]; refused: Report[] }> {
  const { config, sources } = decided;
  const bookings: Booking[] = [];
  const refused: Report[] = [];
  for (const issued of await ticketsFor(decided, options)) {
    // Until the caller has handed the bookings on, no other job knows of this status.
    options.checkpoint({ status: settled(issued.status) });
    const { status, obstacle } = await start(issued, { ...options, config, publishes: false });
    const ticket = { ...issued, status };
    try {
      if (obstacle) throw obstacle;
      const { harness } = await loadHarness(
        ticket.request.agent,
        config,
        sources,
        ticket.request.event,
        ticket.request,
      );
      const jobs = hasHostScripts(harness) ? 'combined' : 'split';
      bookings.push({ ticket, jobs: ticket.artifactId ? 'publish' : jobs });
    } catch (error) {
      refused.push(await callOff(ticket, { result: 'failure', detail: messageOf(error) }, options));
    }
  }
  return { bookings, refused };
}

/** Run: it writes nothing to the forge. */
export async function runAndSave(
  ticket: Ticket,
  options: Options,
): Promise<Report & { artifactId?: number }> {
  const { request } = ticket;
  const { shelf } = options;
  try {
    const outcome = await runHere(ticket, { job: await openJobFor(ticket, options), shelf });
    const artifactId = await shelf.keep(outcome);
    if (artifactId) return { ...finishOf(outcome, undefined), request, outcome, artifactId };
    const detail = "The outcome could not be saved as an artifact. Check the account's storage, then re-run.";
    return { result: 'failure', detail, request, outcome };
  } catch (error) {
    return { result: 'failure', detail: messageOf(error), request };
  }
}

/** Publish: it ends the status however Run ended. */
export function publishSaved(ticket: Ticket, ran: Ran, options: Options): Promise<Report> {
  const { artifactId, result, reason } = ran;
  if (ticket.artifactId) return runAndPublish(ticket, options);
  if (!artifactId || result === 'cancelled')
    return callOff(
      ticket,
      { ...LOST[result], ...(result !== 'cancelled' && reason && { detail: reason }) },
      options,
    );
  // It downloads while the repository is fetched.
  const received = receive(ticket, artifactId, options);
  const ended = Promise.allSettled([received]);
  return attend(ticket, {
    ...options,
    job: () => openJobFor(ticket, options),
    produce: () => received,
  }).finally(() => ended);
}

/** The combined job. */
export function runAndPublish(ticket: Ticket, options: Options): Promise<Report> {
  return attend(ticket, {
    ...options,
    job: () => openJobFor(ticket, options),
    produce: (job) => produce(ticket, { ...options, job }),
  });
}
