import type { TriageResult } from '#generated/triage-result';
import type { FileIssueEffect } from '../../domain/effect.js';
import type { Listing } from '../../domain/thread.js';
import { filingOf } from '../../state/markers.js';
import { descendsFromRetro, mayFileIn, RETRO_LINEAGE, type Draft, type FilingRules } from '../filing.js';

export interface Filing {
  filed: FileIssueEffect[];
  /** Outside the allow-list. */
  refused: Draft[];
}

const SUB_ISSUE = 'sub-';

/** The issues that the result's action asks for. Fields that belong to another action are ignored. */
export function draftsOf(result: TriageResult, source: string): Draft[] {
  if (result.action === 'split')
    return (result.sub_issues ?? []).map((draft) => ({ repo: source, ...draft }));
  return result.action === 'prerequisites' ? (result.prerequisites?.create ?? []) : [];
}

/** The existing work that the result's action waits for. */
export function linksOf(result: TriageResult): string[] {
  if (result.action === 'in-progress') return (result.pull_requests ?? []).map(({ url }) => url);
  return result.action === 'prerequisites'
    ? (result.prerequisites?.existing ?? []).map(({ url }) => url)
    : [];
}

export function isSubIssue(issue: Listing): boolean {
  return filingOf(issue)?.id.includes(SUB_ISSUE) === true;
}

export function fileDrafts(result: TriageResult, parent: Listing, config: FilingRules['config']): Filing {
  const split = result.action === 'split';
  const prefix = (descendsFromRetro(parent) ? RETRO_LINEAGE : '') + (split ? SUB_ISSUE : 'prerequisite-');
  const filing: Filing = { filed: [], refused: [] };
  for (const [index, draft] of draftsOf(result, parent.repo).entries()) {
    if (!mayFileIn(draft.repo, { source: parent.repo, config })) filing.refused.push(draft);
    else
      filing.filed.push({
        kind: 'file-issue',
        id: `${prefix}${index + 1}`,
        repo: draft.repo,
        title: draft.title,
        body: [draft.body, `${split ? 'Split from' : 'Needed for'} ${parent.url}`],
        labels: split ? ['ready-for-triage'] : [],
      });
  }
  return filing;
}
