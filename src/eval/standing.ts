import { dollars } from '../domain/budget.js';
import { columns, duration, share, sum } from '../text/figures.js';
import { oneLine } from '../text/markdown.js';
import type { Matching } from './score.js';
import type { Trial } from './trial.js';

const MAX_FAILURE = 400;
const PARTS = ['labels', 'findings'] as const;

interface Accuracy {
  hits: number;
  given: number;
  expected: number;
  /** Null where there is nothing to divide by. */
  precision: number | null;
  recall: number | null;
}

/** How one configuration did on all the cases. */
export interface Standing {
  cases: number;
  failed: number;
  verdicts: { right: number; expected: number };
  labels: Accuracy;
  findings: Accuracy;
  /** Null if any run's model had no known price. */
  costUsd: number | null;
  seconds: number;
}

export function standingOf(trials: Trial[]): Standing {
  const verdicts = trials.flatMap(({ verdict }) => verdict ?? []);
  const isPriced = trials.every(({ costUsd }) => costUsd !== undefined);
  return {
    cases: trials.length,
    failed: trials.filter(({ failure }) => failure !== undefined).length,
    verdicts: { right: verdicts.filter(({ right }) => right).length, expected: verdicts.length },
    labels: accuracyOf(trials.flatMap(({ labels }) => labels ?? [])),
    findings: accuracyOf(trials.flatMap(({ findings }) => findings ?? [])),
    costUsd: isPriced ? sum(trials.map(({ costUsd }) => costUsd ?? 0)) : null,
    seconds: sum(trials.map(({ seconds }) => seconds)),
  };
}

function accuracyOf(matchings: Matching[]): Accuracy {
  const hits = sum(matchings.map(({ hits }) => hits));
  const given = hits + matchings.flatMap(({ unexpected }) => unexpected).length;
  const expected = hits + matchings.flatMap(({ missed }) => missed).length;
  return {
    hits,
    given,
    expected,
    precision: given ? hits / given : null,
    recall: expected ? hits / expected : null,
  };
}

/** What went wrong in a trial, or `as expected`. */
export function remarkOn(trial: Trial): string {
  const { failure, verdict } = trial;
  if (failure !== undefined) return `failed: ${oneLine(failure, MAX_FAILURE)}`;
  const faults = [
    ...(verdict && !verdict.right
      ? [`${verdict.given ?? 'no verdict'}, not ${verdict.expected.join(' or ')}`]
      : []),
    ...PARTS.flatMap((part) => trial[part]?.missed ?? []).map((what) => `missed ${what}`),
    ...PARTS.flatMap((part) => trial[part]?.unexpected ?? []).map((what) => `unexpected ${what}`),
  ];
  return faults.join('; ') || 'as expected';
}

/** A column for each configuration. Rows that no case has anything to say about are left out. */
export function sideBySide(sides: { name: string; standing: Standing }[]): string {
  const row = (label: string, cell: (standing: Standing) => string) => [
    label,
    ...sides.map(({ standing }) => cell(standing)),
  ];
  const rows = [
    row('Cases', ({ cases }) => String(cases)),
    row('Failed', ({ failed }) => String(failed)),
    row('Right verdicts', ({ verdicts }) => share(verdicts.right, verdicts.expected)),
    ...PARTS.flatMap((part) => [
      row(`Precision of ${part}`, (standing) => share(standing[part].hits, standing[part].given)),
      row(`Recall of ${part}`, (standing) => share(standing[part].hits, standing[part].expected)),
    ]),
    row('Cost', ({ costUsd }) => (costUsd === null ? 'no known price' : dollars(costUsd))),
    row('Time', ({ seconds }) => duration(seconds * 1000)),
  ];
  const telling = rows.filter(([, ...cells]) => cells.some((cell) => cell !== share(0, 0)));
  return columns([['', ...sides.map(({ name }) => name)], ...telling]);
}
