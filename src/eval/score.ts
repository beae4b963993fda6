import { posix } from 'node:path';
import type { Expectation, ExpectedFinding } from '#generated/eval-case';
import { validate as isReview } from '#generated/review-memory';
import type { Effect } from '../domain/effect.js';
import { asObject, asText } from '../domain/json.js';
import { includesName } from '../domain/names.js';

/** A finding may be this many lines outside the expected ones. */
const NEAR = 2;

/** What a run would have published. */
export interface Answer {
  verdict?: string | undefined;
  labels: string[];
  findings: { file: string; line?: number | undefined }[];
}

export interface Matching {
  hits: number;
  missed: string[];
  unexpected: string[];
}

/** A part is absent where the case expects nothing about it. */
export interface Score {
  verdict?: { right: boolean; expected: string[]; given: string | undefined } | undefined;
  labels?: Matching | undefined;
  findings?: Matching | undefined;
}

/** From the plan, since the host may drop a finding or overrule a verdict before anyone sees it. */
export function answerOf(effects: Effect[], result: unknown): Answer {
  const review = effects.find((effect) => effect.kind === 'review');
  // The review agent's memory also has the findings that lie outside the diff.
  const memory = effects
    .map((effect) => effect.kind === 'comment' && effect.state?.memory)
    .find((kept) => isReview(kept));
  const findings = memory?.findings ?? review?.comments.map(({ path, line }) => ({ file: path, line })) ?? [];
  return {
    verdict: memory?.verdict ?? review?.verdict ?? asText(asObject(result).action),
    labels: [
      ...new Set(effects.flatMap((effect) => (effect.kind === 'labels' && !effect.on ? effect.add : []))),
    ],
    findings: findings.map(({ file, line }) => ({ file, line })),
  };
}

/** A run that failed has no answer, and so misses all that was expected. */
export function score(expected: Expectation, answer: Answer = { labels: [], findings: [] }): Score {
  const verdicts = expected.verdict === undefined ? undefined : [expected.verdict].flat();
  const { verdict: given } = answer;
  return {
    verdict: verdicts && {
      right: given !== undefined && includesName(verdicts, given),
      expected: verdicts,
      given,
    },
    labels: expected.labels && matchLabels(expected.labels, answer.labels),
    findings: expected.findings && matchFindings(expected.findings, answer.findings),
  };
}

function matchLabels(expected: string[], given: string[]): Matching {
  const unexpected = given.filter((label) => !includesName(expected, label));
  const missed = expected.filter((label) => !includesName(given, label));
  return { hits: given.length - unexpected.length, missed, unexpected };
}

/** One to one. Giving the range that ends first the lowest line in it leaves the most for the others. */
function matchFindings(expected: ExpectedFinding[], given: Answer['findings']): Matching {
  const end = ({ line, to = line }: ExpectedFinding) => to;
  const left = given.toSorted((one, other) => (one.line ?? 0) - (other.line ?? 0));
  const missed: ExpectedFinding[] = [];
  for (const fault of expected.toSorted((one, other) => end(one) - end(other))) {
    const index = left.findIndex(
      ({ file, line = -Infinity }) =>
        file === posix.normalize(fault.file) && line >= fault.line - NEAR && line <= end(fault) + NEAR,
    );
    if (index < 0) missed.push(fault);
    else left.splice(index, 1);
  }
  return {
    hits: expected.length - missed.length,
    missed: missed.map(placeOf),
    unexpected: left.map(placeOf),
  };
}

function placeOf({ file, line }: Answer['findings'][number]): string {
  return line === undefined ? file : `${file}:${line}`;
}
