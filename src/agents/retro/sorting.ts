import type { Proposal } from '#generated/retro-result';
import type { Listing } from '../../domain/thread.js';
import { filingOf } from '../../state/markers.js';
import { mayFileIn, RETRO_LINEAGE, type FilingRules } from '../filing.js';
import { rankBySimilarity } from '../similarity.js';
import type { KnownIssues } from './known-issues.js';

export type Fate =
  | { kind: 'filed'; id: string }
  | { kind: 'evidence' }
  /** Of an existing issue, or of an earlier proposal when there is no `url`. */
  | { kind: 'repeat'; url?: string }
  | { kind: 'not-allowed' }
  | { kind: 'unreadable' };

export interface Sorted {
  proposal: Proposal;
  fate: Fate;
}

export interface SortingFacts {
  outcomeId: string;
  known: KnownIssues;
  now: number;
}

const EVIDENCE = /^\s*(evidence (for|of) #|evidence:|additional evidence)/i;
const RECENTLY_MS = 90 * 24 * 60 * 60_000;
/** Shares of words in common: a close title, or a looser one with a close description. */
const CLOSE_TITLE = 0.7;
const LOOSE_TITLE = 0.4;
const CLOSE_BODY = 0.5;

export function sectionsOf(proposal: Proposal): string[] {
  return [
    `## What happened\n\n${proposal.what_happened}`,
    `## What could go better\n\n${proposal.what_could_go_better}`,
    `## Proposed change\n\n${proposal.proposed_change}`,
    `## Validation criteria\n\n${proposal.validation_criteria}`,
  ];
}

/** Decides which proposals become issues. */
export function sortProposals(proposals: Proposal[], rules: FilingRules, facts: SortingFacts): Sorted[] {
  const sorted: Sorted[] = [];

  function fateOf(proposal: Proposal, id: string): Fate {
    if (EVIDENCE.test(proposal.title)) return { kind: 'evidence' };
    if (!mayFileIn(proposal.target_repo, rules)) return { kind: 'not-allowed' };
    const known = facts.known.get(proposal.target_repo.toLowerCase());
    if (!known) return { kind: 'unreadable' };

    // An interrupted publish of this outcome may have filed some already. Those stay filed, and repeat nothing.
    const own = known.filter((issue) => issue.ours && filingOf(issue)?.run === facts.outcomeId);
    if (own.some((issue) => filingOf(issue)?.id === id)) return { kind: 'filed', id };
    const others = known.filter((issue) => !own.includes(issue) && isCurrent(issue, facts.now));
    const existing = repeated(proposal, others);
    if (existing) return { kind: 'repeat', url: existing.url };

    const earlier = sorted.filter(({ fate }) => fate.kind === 'filed').map((one) => textOf(one.proposal));
    return repeated(proposal, earlier) ? { kind: 'repeat' } : { kind: 'filed', id };
  }

  for (const [index, proposal] of proposals.entries())
    sorted.push({ proposal, fate: fateOf(proposal, `${RETRO_LINEAGE}${index + 1}`) });
  return sorted;
}

function isCurrent({ state, closedAt }: Listing, now: number): boolean {
  return state === 'open' || !closedAt || now - Date.parse(closedAt) <= RECENTLY_MS;
}

function textOf(proposal: Proposal): { title: string; body: string } {
  return { title: proposal.title, body: sectionsOf(proposal).join('\n\n') };
}

function repeated<Issue extends { title: string; body: string }>(
  proposal: Proposal,
  issues: Issue[],
): Issue | undefined {
  return rankBySimilarity(textOf(proposal), issues).find(
    ({ title, body }) => title >= CLOSE_TITLE || (title >= LOOSE_TITLE && body >= CLOSE_BODY),
  )?.candidate;
}
