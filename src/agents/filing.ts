import type { Config } from '../config/config.js';
import type { Block, Effect, FileIssueEffect } from '../domain/effect.js';
import { includesName, sameName } from '../domain/names.js';
import type { Listing } from '../domain/thread.js';
import { filingOf } from '../state/markers.js';
import { oneLine } from '../text/markdown.js';

export interface Draft {
  repo: string;
  title: string;
  body: string;
}

export interface FilingRules {
  /** The repository of the run, where filing is always allowed. */
  source: string;
  config: Pick<Config, 'create_issues'>;
}

export const ALLOW_LIST_REMEDY =
  'To allow a repository, add it to `create_issues.allow_targets.repos` in `.fullsend/config.yaml`.';

/** Starts the id of every issue that retro files, and of every issue that triage files from one of those. */
export const RETRO_LINEAGE = 'retro-';

export function mayFileIn(repo: string, { source, config }: FilingRules): boolean {
  const [owner = ''] = repo.split('/');
  const { repos, orgs } = config.create_issues.allow_targets;
  return includesName([source, ...repos], repo) || includesName(orgs, owner);
}

/** Those of the repositories that are allowed and are not the run's own, each once. */
export function otherTargets(repos: string[], rules: FilingRules): string[] {
  const others = repos.filter((repo) => !sameName(repo, rules.source) && mayFileIn(repo, rules));
  return [...new Set(others.map((repo) => repo.toLowerCase()))];
}

/** Drafts outside the allow-list, kept whole so that a person can file them. */
export function refusedDrafts(refused: Draft[]): Block[] {
  if (refused.length === 0) return [];
  return [
    `**Not filed**, because fullsend may not file issues there. ${ALLOW_LIST_REMEDY}`,
    ...refused.map(({ repo, title, body }) => ({
      summary: `${repo}: ${oneLine(title, 256)}`,
      folded: [body],
    })),
  ];
}

/** Authorship is not checked: a forged marker can only hold the code agent back. */
export function descendsFromRetro(issue: Listing): boolean {
  return filingOf(issue)?.id.startsWith(RETRO_LINEAGE) === true || /-retro\[bot]$/i.test(issue.author.login);
}

/** The hand-off that has a filed issue triaged. Another repository's workflow is not ours to start. */
export function triageHandoffs(filed: FileIssueEffect[], source: string): Effect[] {
  return filed
    .filter(({ repo, labels }) => sameName(repo, source) && labels.includes('ready-for-triage'))
    .map(({ id }) => ({
      kind: 'handoff',
      on: id,
      to: 'triage',
      event: { kind: 'labeled', label: 'ready-for-triage' },
    }));
}
