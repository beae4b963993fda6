import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pathsIn } from './diff.js';
import type { Git } from './git.js';
import type { NewCommit } from './introduced.js';
import { pathBreaches, type PathRules } from './path-rules.js';
import type { CheckedWork } from './push-checks.js';

/**
 * The commits as they would be had the agent left the forbidden paths alone, less those that did nothing else.
 * Undefined where that is no remedy: for a breach of another kind, or a history that merges or rebases.
 */
export async function revertPaths(
  git: Git,
  { commits, dropped, breaches, changes }: CheckedWork,
  rules: PathRules,
): Promise<{ commits: NewCommit[]; paths: string[] } | undefined> {
  const linear =
    dropped.length === 0 && commits.every(({ parents, replayed }) => parents.length === 1 && !replayed);
  const [first] = commits;
  if (!first || !linear || breaches.some(({ rule }) => rule !== 'protected_files' && rule !== 'writes'))
    return undefined;

  // The breaches name them fit to show, which may not be as git knows them.
  const paths = pathBreaches(pathsIn(changes), rules).flatMap(({ places }) => places);
  const before = await git.text(['rev-parse', `${first.baseline}^{tree}`]);
  const folder = await mkdtemp(join(git.directory, 'revert-'));
  const env = { GIT_INDEX_FILE: join(folder, 'index'), GIT_LITERAL_PATHSPECS: '1' };
  const kept: NewCommit[] = [];
  for (const commit of commits) {
    const last = kept.at(-1);
    await git.run(['read-tree', commit.tree], { env });
    await git.run(['reset', '--quiet', before, '--pathspec-from-file=-', '--pathspec-file-nul'], {
      env: { ...env, GIT_WORK_TREE: folder },
      input: paths.join('\0'),
    });
    const tree = await git.text(['write-tree'], { env });
    if (tree !== (last?.tree ?? before))
      kept.push({ ...commit, tree, parents: last ? [last.sha] : first.parents });
  }
  await rm(folder, { recursive: true });
  return { commits: kept, paths: breaches.flatMap(({ places }) => places) };
}
