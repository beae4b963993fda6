import { triageHandoffs } from '../../agents/filing.js';
import type { Effect, FileIssueEffect } from '../../domain/effect.js';
import { addTo } from '../../domain/lists.js';
import { plural } from '../../text/markdown.js';
import { CHECKS_WORKFLOW, isProven } from '../checks/published.js';
import { GAP_LABEL } from '../markers/labels.js';
import { specMarker } from '../markers/markers.js';
import { activeRequirements, type Requirement } from '../records/spec.js';
import type { Board } from './board.js';
import { hasLabel, isOpen, type Survey } from './survey.js';

const ISSUES_PER_PASS = 5;
/** As many as one plan can sensibly cut. The rest follow when the issue closes. */
const IDS_PER_ISSUE = 50;
const MAIN_CHECKS_PER_DAY = 3;

/** Opens a source issue for the active IDs that do not pass and that nobody owns. Without a report, asks for one. */
export function watchGaps(survey: Survey): Effect[] {
  const { board } = survey;
  const { evidence } = board;
  if (!evidence) return needsChecks(survey) ? [{ kind: 'run-workflow', workflow: CHECKS_WORKFLOW }] : [];
  if (!evidence.complete) return [];

  const owned = ownedIds(survey);
  const open = survey.gaps.filter(({ issue }) => issue.state === 'open');
  const taken = new Set(open.map(({ gap }) => groupOf(board.requirements.get(gap.requirements[0] ?? ''))));
  const groups = new Map<string, string[]>();
  for (const requirement of activeRequirements(board)) {
    const { id } = requirement;
    const group = groupOf(requirement);
    if (isProven(evidence, id) || owned.has(id) || taken.has(group)) continue;
    addTo(groups, group, id);
  }
  const filings = [...groups]
    .slice(0, ISSUES_PER_PASS)
    .map(([group, ids], index) => gapIssue({ group, ids: ids.slice(0, IDS_PER_ISSUE), index }, board));
  return [...filings, ...triageHandoffs(filings, board.repo)];
}

function needsChecks({ board, now }: Survey): boolean {
  const today = board.mainChecks.filter(
    ({ createdAt }) => now.getTime() - Date.parse(createdAt) < 86_400_000,
  );
  return (
    board.requirements.size > 0 &&
    today.length < MAIN_CHECKS_PER_DAY &&
    today.every(({ state }) => state === 'ended')
  );
}

function ownedIds({ works, sources, gaps, board }: Survey): Set<string> {
  const standing = gaps.filter(
    ({ issue, gap }) =>
      issue.state === 'open' ||
      issue.reason === 'declined' ||
      hasLabel(issue, 'wontfix') ||
      gap.sha === board.main,
  );
  return new Set([
    ...[...works.values()].filter(isOpen).flatMap(({ managed }) => managed.requirements),
    ...[...sources.values()].flatMap(({ ids, link }) => [...ids, ...(link?.requirements ?? [])]),
    ...standing.flatMap(({ gap }) => gap.requirements),
  ]);
}

function groupOf(requirement: Requirement | undefined): string {
  return requirement?.applies_to.interfaces[0] ?? requirement?.applies_to.scopes[0] ?? '';
}

function gapIssue(
  { group, ids, index }: { group: string; ids: string[]; index: number },
  board: Board,
): FileIssueEffect {
  const { repo, main, evidence, requirements } = board;
  const lines = ids.map(
    (id) => `- ${id} (${evidence?.requirements[id]?.status ?? 'untested'}): ${requirements.get(id)?.text}`,
  );
  return {
    ...{ kind: 'file-issue', id: `gap-${index}`, repo },
    title: `Gap: ${group}, ${plural(ids.length, 'requirement')}`,
    markers: [specMarker('gap', { requirements: ids, sha: main })],
    body: [
      `The report of ${main} does not prove these requirements. Close this as not planned to leave them so.`,
      lines.join('\n'),
    ],
    labels: [GAP_LABEL, 'ready-for-triage'],
  };
}
