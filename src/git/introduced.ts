import { FullsendError } from '../domain/errors.js';
import { LIMITS } from '../domain/limits.js';
import { Refusal } from './breach.js';
import { commitsBetween, writeCommit, type Commit } from './commits.js';
import { changedFiles, type ChangedFile } from './diff.js';
import type { Git } from './git.js';
import { hasTooManyPaths } from './trees.js';

/** What was there before the agent began. */
export interface Footing {
  /** Where the branch stood. */
  head: string;
  /** The tips of the branches that the agent may merge or rebase onto. */
  bases: string[];
}

export interface NewCommit extends Commit {
  /** A rebased copy of a commit that the branch had already. It has that commit's author and `message`. */
  replayed: boolean;
  /** The tree that git would have made unaided: the parent's, or that of an automatic merge or rebase. */
  baseline: string;
  /** From the baseline: what the agent itself did. */
  changes: ChangedFile[];
}

export interface Introduced {
  tip: string;
  /** Parents first. */
  commits: NewCommit[];
  /** Commits of the branch that the new history has lost, merges aside. */
  dropped: Commit[];
  /** The changes of every commit, and those that come of losing one. */
  changes: ChangedFile[];
}

/** Separates the agent's work from what it only merged or rebased. */
export async function findIntroduced(git: Git, tip: string, { head, bases }: Footing): Promise<Introduced> {
  const [added, rewritten] = await Promise.all([
    commitsBetween(git, [head, ...bases], tip),
    commitsBetween(git, [tip, ...bases], head),
  ]);
  if (added.length > LIMITS.workCommits) throw new Refusal('size');

  const dropped = rewritten.filter(({ parents }) => parents.length === 1);
  const commits: NewCommit[] = [];
  let changeCount = 0;
  for (const commit of added) {
    if (await hasTooManyPaths(git, commit.tree)) throw new Refusal('paths');
    const index = dropped.findIndex((original) => isReplay(commit, original));
    const [original] = index === -1 ? [] : dropped.splice(index, 1);
    const baseline = await baselineOf(git, commit, original);
    const changes = baseline === commit.tree ? [] : await changedFiles(git, baseline, commit.tree);
    changeCount += changes.length;
    if (changeCount > LIMITS.workChanges) throw new Refusal('paths');
    const { message } = original ?? commit;
    commits.push({ ...commit, message, replayed: original !== undefined, baseline, changes });
  }

  const changes = commits.flatMap((commit) => commit.changes);
  if (rewritten.length === 0 || commits.length === 0) return { tip, commits, dropped, changes };
  const expected = await mergedTree(git, head, await forkPoint(git, tip, bases));
  return { tip, commits, dropped, changes: changes.concat(await changedFiles(git, expected, tip)) };
}

/** The newest commit of the bases that `tip` contains. */
export function forkPoint(git: Git, tip: string, bases: string[]): Promise<string> {
  return git.text(['merge-base', tip, ...bases]);
}

/** A rebase keeps the author and date, and may change the message's spaces and lines that start with `#`. */
function isReplay(commit: Commit, original: Commit): boolean {
  const words = ({ message }: Commit) => message.replace(/^#.*|\s/gm, '');
  return (
    commit.parents.length === 1 && commit.author === original.author && words(commit) === words(original)
  );
}

async function baselineOf(git: Git, commit: Commit, original: Commit | undefined): Promise<string> {
  const [parent, merged] = commit.parents;
  if (!parent) throw new Refusal('history');
  if (merged) return mergedTree(git, parent, merged);
  if (!original) return parent;
  // Giving the new parent's tree the original's parent turns a merge into a cherry-pick.
  const tree = await git.text(['rev-parse', `${parent}^{tree}`]);
  return mergedTree(git, await writeCommit(git, { ...original, tree, message: 'Replay\n' }), original.sha);
}

/** A conflicted file comes with its markers, so that its resolution counts as a change. */
async function mergedTree(git: Git, one: string, other: string): Promise<string> {
  const output = await git.text(['merge-tree', '--write-tree', '--no-messages', one, other], {
    tolerate: [1, 129],
  });
  const tree = /^[0-9a-f]{40,64}$/m.exec(output)?.[0];
  if (tree) return tree;
  throw new FullsendError(
    "This git could not repeat the agent's merge or rebase in order to check it.",
    'Install git 2.38 or later.',
  );
}
