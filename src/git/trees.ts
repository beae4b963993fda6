import { rm } from 'node:fs/promises';
import { LIMITS } from '../domain/limits.js';
import type { Git } from './git.js';

/** Folders that repeat one another let a few objects stand for billions of paths, and a diff holds them all at once. */
export function hasTooManyPaths(git: Git, tree: string): Promise<boolean> {
  return git.printsMoreThan(['ls-tree', '-r', '-t', tree], LIMITS.treeListingBytes);
}

/** Those of the paths that are folders in a commit, or links to folders in it. A folder with two names is listed once. */
export async function treesAt(
  git: Git,
  sha: string,
  paths: string[],
): Promise<{ path: string; tree: string }[]> {
  if (paths.length === 0) return [];
  const answers = await git.text(['cat-file', '--batch-check', '--follow-symlinks'], {
    input: paths.map((path) => `${sha}:${path}\n`).join(''),
  });
  // A link that leads nowhere, or out of the repository, is answered in two lines.
  const trees = answers
    .replace(/^((?:symlink|dangling|loop|notdir) \d+)\n.*$/gm, '$1')
    .split('\n')
    .map((line) => /^(\w+) tree \d+$/.exec(line)?.[1]);
  return paths.flatMap((path, index) => {
    const tree = trees[index];
    return tree && trees.indexOf(tree) === index ? [{ path, tree }] : [];
  });
}

/** Writes a tree's files into a folder that exists. */
export async function exportTree(git: Git, tree: string, folder: string): Promise<void> {
  const env = { GIT_WORK_TREE: folder, GIT_INDEX_FILE: `${folder}.index` };
  await git.run(['read-tree', '--reset', '-u', tree], { env });
  await rm(env.GIT_INDEX_FILE);
}
