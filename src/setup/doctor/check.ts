import type { Config } from '../../config/config.js';
import type { Environment } from '../../domain/environment.js';
import type { RepositoryAdmin } from '../../forge/github/admin.js';
import type { Log } from '../../text/log.js';
import type { Caller, Workflow } from '../callers.js';
import type { Draft } from '../edit/draft.js';

export interface Examination {
  draft: Draft;
  config: Config;
  workflows: Workflow[];
  callers: Caller[];
  environment: Environment;
  installRoot: string;
  log: Log;
  /** These reject, with the reason, where they cannot be read. A check that lets that through is reported as unknown. */
  admin: () => Promise<RepositoryAdmin>;
  secrets: () => Promise<string[]>;
  variables: () => Promise<Map<string, string>>;
}

export interface Verdict {
  /** A problem stops an agent from working. A warning is about something that it can do without. */
  status: 'ok' | 'warning' | 'problem' | 'unknown';
  detail: string;
  remedy?: string;
}

export type Check = (examination: Examination) => Promise<Verdict[]> | Verdict[];

export function ok(detail: string): Verdict {
  return { status: 'ok', detail };
}

export function warning(detail: string, remedy: string): Verdict {
  return { status: 'warning', detail, remedy };
}

export function problem(detail: string, remedy: string): Verdict {
  return { status: 'problem', detail, remedy };
}

export function unknown(detail: string, remedy: string): Verdict {
  return { status: 'unknown', detail, remedy };
}

/** What was found, or that all is well if nothing was. */
export function orOk(found: (Verdict | false | undefined)[], detail: string): Verdict[] {
  const verdicts = found.filter((verdict) => typeof verdict === 'object');
  return verdicts.length > 0 ? verdicts : [ok(detail)];
}
