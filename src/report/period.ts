import { FullsendError } from '../domain/errors.js';

const DAY_MS = 24 * 3_600_000;
const UNITS: Record<string, number> = { h: DAY_MS / 24, d: DAY_MS, w: 7 * DAY_MS };

/** From `since`, up to but not including `until`. */
export interface Period {
  since: Date;
  until: Date;
}

export function periodOf(given: { since: string; until?: string }, now: Date): Period {
  const since = timeOf(given.since, now, 0);
  const until = given.until === undefined ? now : timeOf(given.until, now, DAY_MS);
  if (since < until) return { since, until };
  throw new FullsendError('The period ends before it begins.', 'Correct --since or --until.');
}

/** A date is in UTC, and stands for this far into its day. */
function timeOf(text: string, now: Date, intoDay: number): Date {
  const clean = text.trim().toLowerCase();
  const [, count, unit = ''] = /^(\d{1,4}) ?([hdw])$/.exec(clean) ?? [];
  if (count) return new Date(now.getTime() - Number(count) * (UNITS[unit] ?? 0));
  const day = new Date(clean);
  // Date takes February 30 for a day in March.
  if (day.getTime() && day.toISOString().slice(0, 10) === clean) return new Date(day.getTime() + intoDay);
  throw new FullsendError(
    `"${text}" is not a time.`,
    'Give a date such as 2026-01-31, or an age such as 24h, 7d or 4w.',
  );
}
