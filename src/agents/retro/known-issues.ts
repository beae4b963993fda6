import type { Proposal } from '#generated/retro-result';
import { addTo } from '../../domain/lists.js';
import type { Listing } from '../../domain/thread.js';
import { ForgeError, type ForgeReader } from '../../forge/forge.js';
import { mayFileIn, type FilingRules } from '../filing.js';
import { searchWords } from '../similarity.js';

/** By lower-case repository name: the issues that proposals there might repeat. One we cannot read is absent. */
export type KnownIssues = ReadonlyMap<string, Listing[]>;

export async function readKnownIssues(
  proposals: Proposal[],
  forge: ForgeReader,
  rules: FilingRules,
): Promise<KnownIssues> {
  const titles = new Map<string, string[]>();
  for (const { target_repo, title } of proposals) {
    const repo = target_repo.toLowerCase();
    if (mayFileIn(repo, rules)) addTo(titles, repo, title);
  }
  const known = new Map<string, Listing[]>();
  await Promise.all(
    [...titles].map(async ([repo, proposed]) => {
      try {
        known.set(repo, await issuesLike(proposed, repo, forge));
      } catch (error) {
        // A repository out of our reach must not cost the run its other proposals.
        if (!(error instanceof ForgeError && ['forbidden', 'not-found'].includes(error.failure))) throw error;
      }
    }),
  );
  return known;
}

async function issuesLike(titles: string[], repo: string, forge: ForgeReader): Promise<Listing[]> {
  const [filed, backlogs] = await Promise.all([
    forge.filedIssues(repo),
    Promise.all(titles.map((title) => forge.backlog(searchWords(title), repo))),
  ]);
  const found = [...backlogs.flatMap(({ similar, recent }) => [...similar, ...recent]), ...filed];
  const issues = found.filter(({ kind }) => kind === 'issue');
  return [...new Map(issues.map((issue) => [issue.number, issue])).values()];
}
