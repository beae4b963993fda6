import type { TriageResult, TriageSummary } from '#generated/triage-result';
import type { Block } from '../../domain/effect.js';
import { oneLine } from '../../text/markdown.js';
import { refusedDrafts } from '../filing.js';
import { linksOf, type Filing } from './drafts.js';

/** What follows the agent's own words. The long, folded parts come last, since those are cut first. */
export function commentBody(result: TriageResult, filing: Filing, labelNote: string | undefined): Block[] {
  const summary = result.action === 'sufficient' ? result.triage_summary : undefined;
  return [
    result.comment,
    ...pointers(result, filing),
    ...(labelNote ? [labelNote] : []),
    ...(summary ? [summaryBlock(summary)] : []),
    ...refusedDrafts(filing.refused),
  ];
}

function pointers(result: TriageResult, { filed }: Filing): Block[] {
  if (result.action === 'duplicate') return [`Duplicate of #${String(result.duplicate_of)}`];
  const blocks: Block[] = [];
  const links = linksOf(result).map((url) => `- ${url}`);
  const waitsFor = result.action === 'in-progress' ? '**Addressed by:**' : '**Blocked by:**';
  if (links.length > 0) blocks.push([waitsFor, ...links].join('\n'));
  if (filed.length > 0) {
    const blockers = links.length > 0 ? '**Also blocked by:**' : waitsFor;
    const heading = result.action === 'split' ? '**Split into:**' : blockers;
    blocks.push({ heading, receipts: filed.map(({ id }) => id) });
  }
  return blocks;
}

/** The code agent starts from this, so it is posted whole. */
function summaryBlock(summary: TriageSummary): Block {
  const steps = summary.reproduction_steps.map((step, index) => `${index + 1}. ${step}`).join('\n');
  const sections = {
    Problem: summary.problem,
    'Likely cause': summary.root_cause_hypothesis,
    'To reproduce': steps,
    Environment: summary.environment,
    Impact: summary.impact,
    'Recommended fix': summary.recommended_fix,
    Test: summary.proposed_test_case,
  };
  return {
    summary: `${oneLine(summary.title, 120)} (${summary.category}, ${summary.severity} severity)`,
    folded: Object.entries(sections).flatMap(([name, text]) => (text ? [`**${name}**\n\n${text}`] : [])),
  };
}
