import type { RetroResult } from '#generated/retro-result';
import type { Block, FileIssueEffect, Plan } from '../../domain/effect.js';
import type { Thread } from '../../domain/thread.js';
import { oneLine, plural } from '../../text/markdown.js';
import { ALLOW_LIST_REMEDY, triageHandoffs, type FilingRules } from '../filing.js';
import { sectionsOf, sortProposals, type Fate, type Sorted, type SortingFacts } from './sorting.js';

export interface RetroFacts extends SortingFacts {
  thread: Thread;
  config: FilingRules['config'];
  /** The pull request's head that was looked back on. */
  head: string | undefined;
}

export function plan(result: RetroResult, facts: RetroFacts): Plan {
  const { thread, config, head } = facts;
  const sorted = sortProposals(result.proposals, { source: thread.repo, config }, facts);
  const filed = sorted.flatMap((entry) => issueFor(entry, thread));
  const body: Block[] = [
    result.summary,
    ...(filed.length > 0 ? [{ heading: '**Filed:**', receipts: filed.map(({ id }) => id) }] : []),
    ...sorted.flatMap(noteFor),
  ];
  return {
    effects: [
      ...filed,
      { kind: 'comment', sticky: 'retro-agent', body, state: head ? { head } : {} },
      ...triageHandoffs(filed, thread.repo),
    ],
    summary:
      sorted.length > 0 ? `${filed.length} of ${plural(sorted.length, 'proposal')} to file` : 'No proposals',
  };
}

function issueFor({ proposal, fate }: Sorted, thread: Thread): FileIssueEffect[] {
  if (fate.kind !== 'filed') return [];
  return [
    {
      kind: 'file-issue',
      id: fate.id,
      repo: proposal.target_repo,
      title: proposal.title,
      body: [...sectionsOf(proposal), `From the retrospective of ${thread.url}`],
      labels: ['ready-for-triage'],
    },
  ];
}

/** A proposal that is not filed keeps its whole text here, so that a person can overrule the host. */
function noteFor({ proposal, fate }: Sorted): Block[] {
  if (fate.kind === 'filed') return [];
  return [
    reasonFor(fate, proposal.target_repo),
    { summary: oneLine(proposal.title, 256), folded: sectionsOf(proposal) },
  ];
}

function reasonFor(fate: Exclude<Fate, { kind: 'filed' }>, repo: string): string {
  switch (fate.kind) {
    case 'evidence':
      return '**Folded in here**, as evidence for something already known:';
    case 'repeat':
      return `**Folded in here**, because it repeats ${fate.url ?? 'another of these proposals'}`;
    case 'not-allowed':
      return `**Not filed**, because fullsend may not file issues in \`${repo}\`. ${ALLOW_LIST_REMEDY}`;
    case 'unreadable':
      return `**Not filed**, because \`${repo}\` could not be searched for duplicates. Check its name, and that fullsend's identity can reach it.`;
  }
}
