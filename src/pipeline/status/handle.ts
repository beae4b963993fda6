import type { Config } from '../../config/config.js';
import type { Spend } from '../../domain/budget.js';
import type { RunRequest } from '../../domain/request.js';
import type { ReactionTarget } from '../../forge/forge.js';

export type StatusSettings = Config['status_notifications'];
export type StatusResult = 'success' | 'failure' | 'skipped' | 'cancelled';

/** How a run ended, already made safe to post. */
export interface StatusReport {
  result: StatusResult;
  detail: string;
  extra: string;
}

/** All that is needed to finish a status, as JSON. It exists before anything is posted, so a crash loses nothing. */
export interface StatusHandle {
  agent: string;
  role: string;
  target: ReactionTarget;
  run: { id: string; attempt: number; url?: string | undefined };
  sha?: string | undefined;
  settings: StatusSettings;
  startedAt: string;
  /** What the run counts for in the ledger: its cap, until its cost is known. */
  spend?: Spend | undefined;
  /** That cost, in words. */
  cost?: string;
  /** Absent also when the write succeeded and its reply was lost. */
  commentId?: number | undefined;
  reactionId?: number | undefined;
  /** Names the post-script's run, once that has succeeded. */
  scriptKey?: string;
  /** Kept so that a finish that could not be written is tried again with the truth. */
  report?: StatusReport;
  finished?: boolean;
}

export function newStatus(start: {
  request: RunRequest;
  run: StatusHandle['run'];
  settings: StatusSettings;
  /** Absent for a run that leaves no entry in the ledger. */
  cap?: number | undefined;
  /** The attempt in which the model ran, if that was an earlier one. */
  paidIn?: number | undefined;
}): StatusHandle {
  const { agent, role, actor, number, commentId, headSha: sha, outsider } = start.request;
  const { run, settings, cap, paidIn = run.attempt } = start;
  const at = new Date().toISOString();
  const handle = { agent, role, target: { number, commentId }, run, sha, settings, startedAt: at };
  if (cap === undefined) return handle;
  const id = `${statusId({ ...handle, run: { ...run, attempt: paidIn } })}-${number}`;
  return {
    ...handle,
    spend: { id, at, usd: cap, by: outsider ?? actor.login, assumed: true },
  };
}

/** Parallel agents and re-runs each get a comment of their own. */
export function statusId({ run, agent }: StatusHandle): string {
  return `${run.id}-${run.attempt}-${agent}`;
}

/** The workflow run behind a status id. The CLI's runs have none. */
export function runOfStatus(id: string): { id: string; attempt: number } | undefined {
  const [, run, attempt] = /^(\d+)-(\d+)-/.exec(id) ?? [];
  return run ? { id: run, attempt: Number(attempt) } : undefined;
}

export function secondsOf({ startedAt }: StatusHandle, now: Date): number {
  return Math.max(0, Math.round((now.getTime() - Date.parse(startedAt)) / 1000));
}
