import type { ReportedFinding } from '#generated/review-result';
import { byteSize, LIMITS } from '../../domain/limits.js';
import { inlineCode, plural } from '../../text/markdown.js';
import type { Change } from './change.js';
import { identify, isSerious, reaches, type PlacedFinding } from './findings.js';
import type { Place } from './locate.js';
import type { Finding, ReviewMemory } from './memory.js';
import { protectedAmong } from './protected-paths.js';
import type { ReviewSettings } from './settings.js';

export type Verdict = ReviewMemory['verdict'];

/** What the agent proposed, or what the last review concluded, with each quote looked up. */
export interface Proposal {
  verdict: Verdict;
  quotes: { finding: ReportedFinding; place: Place | undefined }[];
  /** Reasons against approving that the caller already knows. */
  holds: string[];
}

export interface Judgement {
  verdict: Verdict;
  findings: PlacedFinding[];
  /** Findings whose quote is nowhere to be found. */
  lost: ReportedFinding[];
  /** What the reader must know about how far this review can be trusted. */
  caveats: string[];
}

export interface Grounds {
  change: Change;
  settings: Pick<ReviewSettings, 'threshold' | 'protectedPaths'>;
  earlier: Finding[];
}

const PATHS_NAMED = 10;

/** The host's last word on the verdict. It never turns anything into an approval. */
export function judge(proposal: Proposal, grounds: Grounds): Judgement {
  const { change, settings, earlier } = grounds;
  const reportable = proposal.quotes.filter(({ finding }) => reaches(finding, settings.threshold));
  const findings = identify(
    reportable.flatMap(({ finding, place }) => (place ? [{ finding, place }] : [])),
    earlier,
  );
  const lost = reportable.filter(({ place }) => !place).map(({ finding }) => finding);
  const caveats = [...lostCaveat(lost), ...sizeCaveat(change)];
  const conclude = (verdict: Verdict, ...reasons: string[]): Judgement => ({
    verdict,
    findings,
    lost,
    caveats: [...reasons, ...caveats],
  });

  if (proposal.verdict === 'comment') return conclude('comment');
  if (proposal.verdict !== 'approve') {
    if (findings.length === 0)
      return conclude(
        'comment',
        `The reviewer objected, but no finding of ${settings.threshold} severity or above remains.`,
      );
    // Closing a pull request needs all of its grounds intact.
    return conclude(lost.some(isSerious) ? 'request-changes' : proposal.verdict);
  }
  if (findings.some(isSerious)) return conclude('request-changes');
  const holds = [...proposal.holds, ...approvalHolds(proposal, grounds)];
  return holds.length > 0
    ? conclude('comment', ...holds.map((hold) => `Not approved, because ${hold}.`))
    : conclude('approve');
}

function approvalHolds({ quotes }: Proposal, { change, settings }: Grounds): string[] {
  const guarded = protectedAmong(change.files, settings.protectedPaths);
  return [
    quotes.some(({ finding }) => isSerious(finding)) &&
      'the reviewer reported a serious finding that is not shown',
    change.overflow.length > 0 && 'only part of the change was read',
    change.read.length + change.overflow.length === 0 && 'it changes no file that the reviewer reads',
    guarded.length > 0 && `a person has to approve changes to protected paths: ${pathList(guarded)}`,
  ].filter((hold) => hold !== false);
}

function lostCaveat(lost: ReportedFinding[]): string[] {
  if (lost.length === 0) return [];
  const severities = [...new Set(lost.map(({ severity }) => severity))].join(', ');
  return [`Dropped ${plural(lost.length, 'finding')} (${severities}) whose quoted code could not be found.`];
}

function sizeCaveat({ overflow }: Change): string[] {
  if (overflow.length === 0) return [];
  const { reviewedFiles: files, reviewedLines: lines, reviewedBytes: bytes } = LIMITS;
  return [
    `One review covers ${files} files, ${lines} changed lines and ${byteSize(bytes)}, so ` +
      `${plural(overflow.length, 'file')} went unread: ${pathList(overflow.map(({ path }) => path))}. ` +
      'Split the pull request, or list files that need no review under `review.ignore`.',
  ];
}

function pathList(paths: string[]): string {
  const named = paths.slice(0, PATHS_NAMED).map(inlineCode).join(', ');
  return paths.length > PATHS_NAMED ? `${named} and ${paths.length - PATHS_NAMED} more` : named;
}
