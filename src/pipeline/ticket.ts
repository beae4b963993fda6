import type { Config } from '../config/config.js';
import { BUILTIN_ROLES } from '../domain/names.js';
import type { RunRequest } from '../domain/request.js';
import type { Forges, TrustedFiles } from '../forge/forge.js';
import type { Decision } from '../route/decision.js';
import { newStatus, type StatusHandle, type StatusSettings } from './status/handle.js';
import { issuesToScore } from './sweep.js';

/** A decision that starts something, with what it was made from. */
export interface Decided {
  decision: Decision;
  config: Config;
  trusted: TrustedFiles;
}

/** One run, as Route settled it. It is JSON, so that other jobs can be handed it. */
export interface Ticket {
  request: RunRequest;
  status: StatusHandle;
  trustedSha: string;
  dryRun: boolean;
  /** Publish this saved outcome, and run nothing. */
  artifactId?: number | undefined;
}

interface Office {
  forges: Forges;
  run: StatusHandle['run'];
  dryRun: boolean;
}

const SILENT: StatusSettings = {
  comment: { start: 'disabled', completion: 'disabled' },
  reaction: { start: 'disabled', completion: 'disabled' },
};

export async function ticketsFor(decided: Decided, { forges, run, dryRun }: Office): Promise<Ticket[]> {
  const { decision, config, trusted } = decided;
  return (await requestsOf(decided, forges)).map((request) => {
    const settings = dryRun || request.cause === 'schedule' ? SILENT : config.status_notifications;
    const cap = dryRun || decision.republish ? undefined : config.budget.run;
    return {
      request,
      status: newStatus({ request, run, settings, cap }),
      trustedSha: trusted.sha,
      dryRun,
      artifactId: decision.republish?.artifactId,
    };
  });
}

async function requestsOf({ decision, config, trusted }: Decided, forges: Forges): Promise<RunRequest[]> {
  const { runs, sweep, republish } = decision;
  const actor = { login: trusted.dispatcher, bot: true };
  if (republish) {
    const { agent, number } = republish;
    // The weakest role is enough to fetch the repository; publishing takes its own from the harness.
    return [{ agent, number, role: BUILTIN_ROLES.triage, cause: 'command', actor }];
  }
  if (!sweep) return runs;
  const role = BUILTIN_ROLES[sweep];
  const due = await issuesToScore(forges.reader(role), config);
  return due.map((number) => ({ agent: sweep, role, number, cause: 'schedule', actor }));
}

/** Re-running failed jobs does not repeat Route, and each attempt has a status of its own. */
export function forAttempt(ticket: Ticket, run: StatusHandle['run'], paidIn?: number): Ticket {
  const { request, status } = ticket;
  if (status.run.attempt === run.attempt) return ticket;
  return {
    ...ticket,
    status: newStatus({ request, run, settings: status.settings, cap: status.spend?.usd, paidIn }),
  };
}
