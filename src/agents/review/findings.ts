import type { ReportedFinding } from '#generated/review-result';
import { fingerprint } from '../../text/fingerprint.js';
import { squeeze, type Place } from './locate.js';
import { shortQuote, type Finding } from './memory.js';

export const SEVERITIES = ['info', 'low', 'medium', 'high', 'critical'] as const;

export type Severity = (typeof SEVERITIES)[number];

export interface Located {
  finding: ReportedFinding;
  place: Place;
}

export type PlacedFinding = Finding & Place;

export function reaches({ severity }: { severity: Severity }, minimum: Severity): boolean {
  return SEVERITIES.indexOf(severity) >= SEVERITIES.indexOf(minimum);
}

export function isSerious(finding: { severity: Severity }): boolean {
  return reaches(finding, 'high');
}

/**
 * Most severe first, without repeats, each with an id that lasts: the earlier finding's that the agent names,
 * else that of an earlier finding on the same code, else a digest of what it is about.
 */
export function identify(located: Located[], earlier: Finding[]): PlacedFinding[] {
  const distinct = new Map(
    located.map(({ finding, place }) => {
      const placed = { ...finding, line: undefined, ...place };
      return [JSON.stringify([subjectOf(placed), place.line, finding.severity, finding.description]), placed];
    }),
  );
  const findings = [...distinct.values()].sort(
    (one, other) => SEVERITIES.indexOf(other.severity) - SEVERITIES.indexOf(one.severity),
  );

  const taken = new Set<string>();
  function take(candidates: { id: string }[]): string | undefined {
    const id = candidates.find((candidate) => !taken.has(candidate.id))?.id;
    if (id) taken.add(id);
    return id;
  }
  function mint(subject: string, attempt = 0): string {
    return take([{ id: findingId(`${attempt} ${subject}`) }]) ?? mint(subject, attempt + 1);
  }
  return findings
    .map((finding) => ({ ...finding, id: take(earlier.filter(({ id }) => id === finding.id)) }))
    .map((finding) => ({
      ...finding,
      id: finding.id ?? take(earlier.filter((other) => subjectOf(other) === subjectOf(finding))),
    }))
    .map((finding) => ({ ...finding, id: finding.id ?? mint(subjectOf(finding)) }));
}

export function findingId(about: string): string {
  return `f_${fingerprint(about, 10)}`;
}

function subjectOf({ file, category, quote }: Pick<Finding, 'file' | 'category' | 'quote'>): string {
  return JSON.stringify([file, category.toLowerCase(), squeeze(shortQuote(quote))]);
}
