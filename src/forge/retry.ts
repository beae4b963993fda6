import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '../text/log.js';
import { diagnose, explain, type Answer, type Purpose } from './failures.js';

const PAUSES_MS = [250, 750, 2000];
const MOST_RATE_LIMIT_WAITS = 4;
const LONGEST_RATE_LIMIT_WAIT_MS = 15 * 60_000;

export interface Credential {
  token(): Promise<string>;
  /** Forgets a token that is no longer accepted. Absent where there is no other to be had. */
  discard?: (token: string) => void;
}

export function fixedCredential(token: string): Credential {
  return { token: () => Promise.resolve(token) };
}

interface Persistence {
  credential: Credential;
  log: Log;
  /** The pause after each server or network failure. */
  pausesMs?: number[];
}

/** The one place that decides whether a failed request is sent again. */
export async function persist<Response>(
  purpose: Purpose,
  { credential, log, pausesMs = PAUSES_MS }: Persistence,
  attempt: (headers: { authorization: string }) => Promise<Answer<Response>>,
): Promise<Response> {
  const pauses = [...pausesMs];
  let waits = 0;
  let renewed = false;
  for (;;) {
    const token = await credential.token();
    const answer = await attempt({ authorization: `Bearer ${token}` });
    if ('response' in answer) return answer.response;

    const { failure } = answer;
    const diagnosis = diagnose(failure, Date.now(), waits);
    if (diagnosis.kind === 'unauthenticated' && credential.discard && !renewed) {
      credential.discard(token);
      renewed = true;
    } else if (
      diagnosis.kind === 'transient' &&
      (purpose.repeatable || failure.unsent) &&
      pauses.length > 0
    ) {
      await sleep(pauses.shift());
    } else if (
      diagnosis.kind === 'rate-limited' &&
      diagnosis.waitMs <= LONGEST_RATE_LIMIT_WAIT_MS &&
      waits++ < MOST_RATE_LIMIT_WAITS
    ) {
      log.info(`Waiting ${Math.ceil(diagnosis.waitMs / 1000)} s for ${purpose.service.name}'s rate limit.`);
      await sleep(diagnosis.waitMs);
    } else {
      throw explain(diagnosis, failure, purpose);
    }
  }
}
