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
  const day = dayLedger(surroundings, now);
  return [
    { setting: 'budget.run', usd: budget.run, scope: 'on this run', entries: [] },
    issueAccount(surroundings, budget.issue, now),
    {
      setting: 'budget.day',
      usd: budget.day,
      scope: 'here in 24 hours',
      entries: day,
    },
    ...(outsider ? [authorAccount(outsider, day, budget.author)] : []),
  ];
}

export function issueAccount({ thread, linked }: Surroundings, usd: number, now: Date): Account {
  const entries = ledgerOf([thread, ...linked], now);
  return { setting: 'budget.issue', usd, scope: 'on this issue and its pull requests', entries };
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

/** Runs still at work are not counted, or a burst of cheap ones would shut each other out. */
function spentOf({ entries }: Account): number {
  return sum(entries.filter(({ running }) => !running).map((entry) => entry.usd));
}

export function isUsedUp(account: Account): boolean {
  return spentOf(account) >= account.usd;
}

/** What a run may spend: the least that any account has left. */
export function capOf(accounts: Account[]): Cap {
  const caps = accounts.map((account) => {
    const { setting, usd, scope, shares = 1 } = account;
    const spent = spentOf(account);
    if (!isUsedUp(account)) return { usd: (usd - spent) / shares, setting };
    throw new FullsendError(
      `${dollars(spent)} has been spent ${scope}, and the cap is ${dollars(usd)}.`,
      howToLift({ setting }),
    );
  });
  return caps.reduce((least, cap) => (cap.usd < least.usd ? cap : least));
}
