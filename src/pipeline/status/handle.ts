import type { Config } from '../../config/config.js';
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
  target: ReactionTarget;
  run: { id: string; attempt: number; url?: string | undefined };
  sha?: string | undefined;
  settings: StatusSettings;
  startedAt: string;
  /** Absent also when the write succeeded and its reply was lost. */
  commentId?: number | undefined;
  reactionId?: number | undefined;
  /** Kept so that a finish that could not be written is tried again with the truth. */
  report?: StatusReport;
  finished?: boolean;
}

export function newStatus(start: {
  request: RunRequest;
  run: StatusHandle['run'];
  sha?: string | undefined;
  settings: StatusSettings;
}): StatusHandle {
  const { agent, number, commentId, headSha } = start.request;
  const { run, sha = headSha, settings } = start;
  return { agent, target: { number, commentId }, run, sha, settings, startedAt: new Date().toISOString() };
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
