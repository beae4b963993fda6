// What every forge does alike when it reads CI.
import { withoutEscapes } from '../text/escapes.js';
import type { Log } from '../text/log.js';
import { ForgeError } from './forge.js';

export const MOST_JOB_LOGS = 5;
export const KEPT_LOG_CHARACTERS = 512 * 1024;
const TAIL_LINES = 150;

export function logTail(log: string): string {
  const plain = withoutEscapes(log.slice(-KEPT_LOG_CHARACTERS));
  return plain.trimEnd().split(/\r?\n/).slice(-TAIL_LINES).join('\n');
}

/** For `catch`: an agent can work without CI's results. */
export function whenCiIsUnreadable(log: Log): (error: unknown) => undefined {
  return (error) => {
    if (!(error instanceof ForgeError)) throw error;
    log.warn(`CI results are unknown. ${error.message}`);
    return undefined;
  };
}
