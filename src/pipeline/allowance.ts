import type { Config } from '../config/config.js';
import { dollars, howToLift, type Cap } from '../domain/budget.js';
import { FullsendError } from '../domain/errors.js';
import { sameName } from '../domain/names.js';
import type { RunRequest } from '../domain/request.js';
import type { Surroundings } from '../forge/forge.js';
import { ledgerOf, type Entry } from '../state/spend.js';
import { sum } from '../text/figures.js';

const DAY_MS = 24 * 60 * 60_000;
const MAX_AT_ONCE = 3;

/** A cap that several runs share. */
export interface Account {
  setting: string;
  usd: number;
  /** Completes "$12.00 has been spent …". */
  scope: string;
  entries: Entry[];
  /** Among how many runs what is left is divided. */
  shares?: number;
}

export function dayBefore(now: Date): Date {
  return new Date(now.getTime() - DAY_MS);
}

/** Every run of the last 24 hours in the repository. */
function dayLedger({ thread, recent }: Surroundings, now: Date): Entry[] {
  return ledgerOf([thread, ...recent], now).filter(({ at }) => new Date(at) >= dayBefore(now));
}

export function accountsOf(
  surroundings: Surroundings,
  { budget, outsider }: Pick<Config, 'budget'> & Pick<RunRequest, 'outsider'>,
  now: Date,
): Account[] {
  const { thread, linked } = surroundings;
  const day = dayLedger(surroundings, now);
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
      entries: day,
    },
    ...(outsider ? [authorAccount(outsider, day, budget.author)] : []),
  ];
}

/** What `public` allows one author. Their runs at work share it, or a burst of issues would multiply it. */
function authorAccount(login: string, day: Entry[], usd: number): Account {
  const entries = day.filter(({ by }) => sameName(by, login));
  const shares = Math.max(1, entries.filter(({ running }) => running).length);
  if (shares <= MAX_AT_ONCE)
    return { setting: 'budget.author', usd, scope: `for ${login} in 24 hours`, entries, shares };
  throw new FullsendError(
    `More than ${MAX_AT_ONCE} runs for ${login} are under way.`,
    'A maintainer can start this one with a command.',
  );
}

/**
 * What a run may spend: the least that any account has left. Runs still at work are not counted, or a burst of
 * cheap ones would shut each other out.
 */
export function capOf(accounts: Account[]): Cap {
  const caps = accounts.map(({ setting, usd, scope, entries, shares = 1 }) => {
    const spent = sum(entries.filter(({ running }) => !running).map((entry) => entry.usd));
    if (spent < usd) return { usd: (usd - spent) / shares, setting };
    throw new FullsendError(
      `${dollars(spent)} has been spent ${scope}, and the cap is ${dollars(usd)}.`,
      howToLift({ setting }),
    );
  });
  return caps.reduce((least, cap) => (cap.usd < least.usd ? cap : least));
}
