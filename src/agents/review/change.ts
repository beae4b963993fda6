import { createHash, randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { FullsendError } from '../../domain/errors.js';
import { fileDiffs, type FileDiff } from '../../git/diff.js';
import type { Git } from '../../git/git.js';
import { hasTooManyPaths } from '../../git/trees.js';
import type { StepContext } from '../steps.js';
import { scopeOf, type Scope } from './scope.js';

/** What a pull request changes. It comes from git alone, because the forge's lists are cut short. */
export interface Change extends Scope {
  head: string;
  mergeBase: string;
  files: FileDiff[];
  digest: string;
}

export async function readChange(
  { clone, trustedSha, config }: StepContext,
  commits: { head: string; base: string },
): Promise<Change> {
  const [head, base] = await Promise.all([clone.fetch(commits.head), clone.fetch(commits.base)]);
  const [mergeBase, boundless] = await Promise.all([
    clone.mergeBase(base, head),
    hasTooManyPaths(clone.git, head),
  ]);
  if (boundless) {
    throw new FullsendError(
      `Commit ${head.slice(0, 7)} has about a million paths or more, which is over the limit.`,
      'A person has to review it.',
    );
  }
  const files = await fileDiffs(clone.git, mergeBase, head);
  const generated = await generatedAmong(clone.git, trustedSha, files);
  const scope = scopeOf(files, { generated, ignore: config.review.ignore });
  return { head, mergeBase, files, digest: patchDigest(files), ...scope };
}

/** Survives a rebase that only shifts lines. Unlike `git patch-id`, it sees whitespace, which can be syntax. */
function patchDigest(files: FileDiff[]): string {
  const hash = createHash('sha256');
  for (const { oldPath, path, oldMode, mode, binary, blob, patch } of files) {
    const hunks = patch.toString('latin1').replace(/(^|\n)@@ \S+ \S+ @@/g, '$1@@');
    hash.update(JSON.stringify([oldPath, path, oldMode, mode, binary && blob, hunks]));
  }
  return hash.digest('hex');
}

/** Asks the trusted commit's attributes, so that a pull request cannot declare its own files generated. */
async function generatedAmong(git: Git, trustedSha: string, files: FileDiff[]): Promise<Set<string>> {
  const env = { GIT_INDEX_FILE: join(git.directory, `index-${randomUUID()}`) };
  const input = files.map(({ oldPath, path }) => `${oldPath}\0${path}\0`).join('');
  await git.run(['read-tree', trustedSha], { env });
  const answers = await git.text(['check-attr', '--cached', '--stdin', '-z', 'linguist-generated'], {
    env,
    input,
  });
  await rm(env.GIT_INDEX_FILE);
  // Each answer is three fields: path, attribute, value.
  return new Set(
    answers.split('\0').filter((_, at, fields) => at % 3 === 0 && /^(set|true)$/.test(fields[at + 2] ?? '')),
  );
}
