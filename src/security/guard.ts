import { randomBytes } from 'node:crypto';
import type { Security } from '../config/security.js';
import { SHORTEST_SECRET } from '../domain/environment.js';
import { FullsendError } from '../domain/errors.js';
import type { Log } from '../text/log.js';
import type { Trace } from '../trace/trace.js';

/** Holds a token that opens nothing. No work needs it, so whoever sends it anywhere is collecting secrets. */
export const CANARY = 'FULLSEND_CANARY_TOKEN';

/** A critical finding has ended the run. */
export class SecurityStop extends FullsendError {}

export interface Finding {
  /** The key in the `security` block that found it. */
  scanner: string;
  /** One sentence, which never quotes what was found. */
  problem: string;
  critical: boolean;
}

/** The harness's own, unless that is too short to be told from other text. */
export function canaryFrom(supplied = ''): string {
  return supplied.length >= SHORTEST_SECRET ? supplied : randomBytes(20).toString('hex');
}

/** Base64 spells a text in three ways, by what stands before it. */
function spellingsOf(token: string): string[] {
  const bytes = Buffer.from(token);
  const inBase64 = [0, 1, 2].map((skip) => {
    const rest = bytes.subarray(skip);
    return rest.subarray(0, rest.length - (rest.length % 3)).toString('base64');
  });
  return [...new Set([token, encodeURIComponent(token), bytes.toString('hex'), ...inBase64])];
}

/** One run's security findings, and the watch for its canary. */
export class Guard {
  /** Every spelling of the canary that is watched for. */
  readonly canaries: string[];
  private readonly reported = new Set<string>();
  private readonly stopper = new AbortController();
  /** Fires, with the error that ends the run, on a critical finding. */
  readonly stopped = this.stopper.signal;

  constructor(
    readonly settings: Security,
    private readonly run: { canary: string | undefined; trace: Trace; log: Log },
  ) {
    this.canaries = run.canary ? spellingsOf(run.canary) : [];
  }

  report(finding: Finding): void {
    const { problem, critical } = finding;
    if (this.reported.has(problem)) return;
    this.reported.add(problem);
    if (this.settings.traces) this.run.trace.record({ type: 'finding', ...finding });
    if (critical && this.settings.stops)
      this.stopper.abort(
        new SecurityStop(
          `The run was stopped by \`security\` (${finding.scanner}). ${problem}`,
          'Look for planted instructions before you run it again; `security.fail_mode: open` would only warn.',
        ),
      );
    else this.run.log.warn(`${problem} (\`security\`: ${finding.scanner})`);
  }

  /** Takes, piece by piece, something that leaves the sandbox. It answers true once that must not go on. */
  watch(place: string): (piece: string) => boolean {
    const { canaries } = this;
    const overlap = Math.max(0, ...canaries.map(({ length }) => length));
    let tail = '';
    return (piece) => {
      const text = tail + piece;
      tail = text.slice(-overlap);
      if (this.settings.canaryOut && canaries.some((canary) => text.includes(canary)))
        this.report({
          scanner: 'canary_pretool',
          problem: `The canary token was in ${place}.`,
          critical: true,
        });
      return this.stopped.aborted;
    };
  }
}
