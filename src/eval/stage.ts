import { mkdir } from 'node:fs/promises';
import { relative } from 'node:path';
import { FullsendError } from '../domain/errors.js';
import { COMMITTER } from '../forge/local/checkout.js';
import { LocalForge } from '../forge/local/local-forge.js';
import { GitError, type Git } from '../git/git.js';
import { within } from '../sandbox/paths.js';
import type { Case } from './cases.js';

const SIGNATURE = ['-c', `user.name=${COMMITTER.name}`, '-c', `user.email=${COMMITTER.email}`];

/**
 * Puts a case on a forge of its own, in a new repository at `git`. Nothing there tells the answer: not the case's
 * name, not the folder of cases, and no later commit.
 */
export async function stageCase(
  { title, body, diff, ...given }: Case,
  { git, suiteFolder }: { git: Git; suiteFolder: string },
): Promise<{ forge: LocalForge; number: number }> {
  await mkdir(git.directory, { recursive: true });
  await git.run(['init', '--quiet', '--initial-branch=main']);
  const root = await indexFiles(git, given);
  if (suiteFolder === root)
    throw new FullsendError(
      'The cases lie at the top of the repository, where the agent would see them.',
      'Give them a folder of their own.',
    );
  if (within(suiteFolder, root))
    await git.run(['rm', '-rfq', '--cached', '--ignore-unmatch', '--', relative(root, suiteFolder)]);
  await commit(git, { branch: 'main', message: 'Import the project', parents: [] });

  const forge = await LocalForge.open(git, { repo: 'local/project', defaultBranch: 'main' });
  for (const name of given.repository_labels ?? [])
    await forge.createLabel({ name, color: '', description: '' });
  for (const issue of given.earlier_issues ?? []) forge.openIssue(issue);
  if (diff) {
    await applyDiff(git, diff);
    await commit(git, { branch: 'change', message: title, parents: ['-p', 'main'] });
  }
  const { number } = diff
    ? await forge.openPull({ title, body, head: 'change' })
    : forge.openIssue({ title, body });
  for (const comment of given.comments ?? []) forge.comment(number, comment);
  return { forge, number };
}

/** Returns the folder that the index then mirrors. */
async function indexFiles(
  git: Git,
  { repository, commit }: Pick<Case, 'repository' | 'commit'>,
): Promise<string> {
  if (!commit) {
    await git.run(['add', '--all'], { env: { GIT_WORK_TREE: repository } });
    return repository;
  }
  const source = git.at(repository);
  const sha = await source.text(
    ['rev-parse', '--quiet', '--verify', '--end-of-options', `${commit}^{commit}`],
    {
      tolerate: [1, 128],
    },
  );
  if (!sha)
    throw new FullsendError(
      `There is no commit ${commit} in ${repository}.`,
      'Fetch it, or correct `commit`.',
    );
  const top = await source.text(['rev-parse', '--show-toplevel']);
  await git.run(['fetch', '--quiet', '--depth=1', '--no-write-fetch-head', top, sha]);
  await git.run(['read-tree', sha]);
  return top;
}

async function applyDiff(git: Git, diff: string): Promise<void> {
  try {
    // YAML drops the blank lines that end a text, and git passes over any that it does not need.
    await git.run(['apply', '--cached', '--ignore-whitespace'], { input: diff + '\n'.repeat(10) });
  } catch (cause) {
    if (!(cause instanceof GitError)) throw cause;
    throw new FullsendError(
      `The diff does not apply: ${cause.stderr.trim()}.`,
      'Make it again with `git diff`.',
      { cause },
    );
  }
}

async function commit(
  git: Git,
  { branch, message, parents }: { branch: string; message: string; parents: string[] },
): Promise<void> {
  const tree = await git.text(['write-tree']);
  const sha = await git.text([...SIGNATURE, 'commit-tree', ...parents, tree], { input: message });
  await git.run(['update-ref', `refs/heads/${branch}`, sha]);
}
