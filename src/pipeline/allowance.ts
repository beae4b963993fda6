import type { Config } from '../config/config.js';
import { dollars, howToLift, type Cap } from '../domain/budget.js';
import { FullsendError } from '../domain/errors.js';
import type { Surroundings } from '../forge/forge.js';
import { ledgerOf, type Entry } from '../state/spend.js';

const DAY_MS = 24 * 60 * 60_000;

/** A cap that several runs share. */
export interface Account {
  setting: string;
  usd: number;
  /** Completes "$12.00 has been spent …". */
  scope: string;
  entries: Entry[];
}

export function dayBefore(now: Date): Date {
  return new Date(now.getTime() - DAY_MS);
}

/** Every run of the last 24 hours in the repository. */
export function dayLedger({ thread, recent }: Surroundings, now: Date): Entry[] {
  return ledgerOf([thread, ...recent], now).filter(({ at }) => new Date(at) >= dayBefore(now));
}

export function accountsOf(
  surroundings: Surroundings,
  { budget }: Pick<Config, 'budget'>,
  now: Date,
): Account[] {
  const { thread, linked } = surroundings;
  return [
    { setting: 'budget.run', usd: budget.run, scope: 'on this run', entries: [] },
    {
      setting: 'budget.issue',
      usd: budget.issue,
      scope: 'on this issue and its pull requests',
      entries: ledgerOf([thread, ...linked], now),
    },
    {
      setting: 'budget.day',
      usd: budget.day,
      scope: 'here in 24 hours',
      entries: dayLedger(surroundings, now),
    },
  ];
}

/**
 * What a run may spend: the least that any account has left. Runs still at work are not counted, or a burst of
 * cheap ones would shut each other out.
 */
export function capOf(accounts: Account[]): Cap {
  const caps = accounts.map(({ setting, usd, scope, entries }) => {
    const spent = entries.reduce((sum, entry) => sum + (entry.running ? 0 : entry.usd), 0);
    if (spent < usd) return { usd: usd - spent, setting };
    throw new FullsendError(
      `${dollars(spent)} has been spent ${scope}, and the cap is ${dollars(usd)}.`,
      howToLift({ setting }),
    );
  });
  return caps.reduce((least, cap) => (cap.usd < least.usd ? cap : least));
}
