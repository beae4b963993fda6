import type { Harness } from '../../config/harness.js';
import type { Clone } from '../../git/clone.js';
import type { Footing } from '../../git/introduced.js';
import type { Sandbox } from '../../sandbox/sandbox.js';
import type { Guard } from '../../security/guard.js';
import type { Log } from '../../text/log.js';
import type { Trace } from '../../trace/trace.js';
import type { Briefing } from '../briefing.js';

export interface CodingOptions {
  sandbox: Sandbox;
  guard: Guard;
  clone: Clone;
  harness: Harness;
  settings: Record<string, string>;
  briefing: Briefing;
  /** The host folder behind /sandbox. */
  root: string;
  /** The checkout, as seen from inside. */
  cwd: string;
  builtinDir: string;
  outcomeDir: string;
  /** Stops `setup` and `verify` commands. Work is brought back even after it fires. */
  signal: AbortSignal;
  trace: Trace;
  log: Log;
}

export function footingOf({ start, refs }: Pick<Briefing, 'start' | 'refs'>): Footing {
  const bases = new Set([start.baseSha ?? start.headSha, ...Object.values(refs ?? {})]);
  return { head: start.headSha, bases: [...bases] };
}
