import type { RiskAssessment } from '#generated/review-result';
import type { Block } from '../../domain/effect.js';
import type { ControlLabel } from '../../domain/labels.js';
import type { CiRun } from '../../domain/thread.js';
import { inlineCode, oneLine } from '../../text/markdown.js';
import type { Finding } from './memory.js';
import type { Verdict } from './verdict.js';

export const VERDICT_WORDS: Record<Verdict, string> = {
  approve: 'Approved',
  'request-changes': 'Changes requested',
  comment: 'Needs a manual review',
  reject: 'Rejected',
};

const RISK_LEVELS = ['low', 'moderate', 'elevated', 'high', 'critical'] as const;
const CI_STATES = [
  ['failed', 'CI is failing', ', so `ready-for-merge` is withheld. Once it passes, comment `/fs-review`'],
  ['awaiting-approval', 'CI is waiting for a maintainer to approve its run', ''],
  ['pending', 'CI has not finished', ''],
] as const;

export function lineCommentBody(finding: Finding): Block[] {
  return [headline(finding), ...explanation(finding)];
}

/** For the summary comment. A finding that has a line comment is only named there. */
export function findingBlocks(finding: Finding, hasLineComment: boolean): Block[] {
  const line = finding.line === undefined ? '' : `:${finding.line}`;
  const removed = finding.side === 'base' ? ' (removed)' : '';
  const heading = `${headline(finding)} in ${inlineCode(finding.file + line)}${removed}`;
  if (hasLineComment) return [`${heading}. See the comment on that line.`];
  return [heading, ...(line ? [{ code: finding.quote }] : []), ...explanation(finding)];
}

/** Undefined runs could not be read. */
export function ciNote(runs: CiRun[] | undefined): string {
  if (!runs) return 'CI results could not be read, so this approval says nothing about them.';
  for (const [state, words, consequence] of CI_STATES) {
    const names = runs.filter((run) => run.state === state).map(({ name }) => inlineCode(name));
    if (names.length > 0) return `${words} (${names.join(', ')})${consequence}.`;
  }
  return runs.length > 0
    ? 'The CI workflows on this commit passed.'
    : 'No CI workflow has run on this commit.';
}

export function riskNote(risk: RiskAssessment): { label: ControlLabel; body: Block[] } {
  const level = RISK_LEVELS[risk.score - 1] ?? 'critical';
  return {
    label: `risk/${level}`,
    body: [`**Risk Assessment: ${level} (${risk.score}/5)**`, risk.rationale],
  };
}

function headline({ severity, category, title }: Finding): string {
  return `**[${severity}]** ${oneLine(title ? `${category}: ${title}` : category, 200)}`;
}

function explanation({ description, remediation }: Finding): Block[] {
  return remediation ? [description, `**Suggested fix:** ${remediation}`] : [description];
}
