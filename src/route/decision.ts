import type { Entity } from '../domain/event.js';
import type { Sight } from '../domain/history.js';
import type { RunRequest } from '../domain/request.js';

/** Why something does not start. */
export interface Obstacle {
  reason: string;
  /** The question could not be answered, as opposed to being answered with no. */
  failed?: boolean;
  /** What decided, if it was not one of the built-in rules. */
  by?: 'access' | 'config' | 'trigger';
}

/** What became of one agent that the event might have started. */
export interface Verdict extends Obstacle {
  agent: string;
  run?: RunRequest;
  /** What it saw, if it has entity sources. */
  sight?: Sight;
}

export interface Decision {
  runs: RunRequest[];
  /** One line, never empty. */
  reason: string;
  /** Nothing starts, because of an error. */
  failed: boolean;
  verdicts: Verdict[];
  entity?: Entity;
  /** Present when the built-in agent that was asked has a trigger. */
  celRoute?: CelRoute;
  /** Score the open issues. */
  sweep?: 'prioritize';
  republish?: { artifactId: number; agent: string; number: number };
  /** Carry out `/fs-fix-stop` on `entity`. */
  stopFixes?: boolean;
  /** Take `ready-for-merge` off `entity`. */
  withholdMerge?: boolean;
}

export interface CelRoute {
  agent: string;
  /** The configuration guide calls the built-in rules `bash`. */
  decidedBy: 'cel' | 'bash';
  logLine: string;
}

export function noRuns({ reason, failed = false }: Obstacle): Decision {
  return { runs: [], reason, failed, verdicts: [] };
}

/** `otherwise` is the reason when no verdict gives one. */
export function conclude(verdicts: Verdict[], otherwise = verdicts[0]?.reason ?? ''): Decision {
  const runs = verdicts.flatMap(({ run }) => run ?? []);
  const telling = verdicts.filter(({ run, failed }) => (runs.length > 0 ? run : failed));
  const reason = [...new Set(telling.map((verdict) => verdict.reason))].join(' ') || otherwise;
  return { runs, reason, failed: runs.length === 0 && telling.length > 0, verdicts };
}
