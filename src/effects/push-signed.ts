import type { PushEffect } from '../domain/effect.js';
import { FullsendError } from '../domain/errors.js';
import type { Forge, NewCommit } from '../forge/forge.js';
import type { Clone } from '../git/clone.js';
import { commitsBetween, copyHistory, splitSignature, withTrailer, type Commit } from '../git/commits.js';
import { changedFiles } from '../git/diff.js';
import type { Git } from '../git/git.js';
import { isBlobMode, readObjects, SUBMODULE_MODE } from '../git/objects.js';

/** Has the forge make, and so sign, a copy of each new commit. Returns the last, fetched into the clone. */
export async function createSignedCommits(effect: PushEffect, forge: Forge, clone: Clone): Promise<string> {
  const { git } = clone;
  const commits = await commitsBetween(git, [effect.base, ...(effect.upstream ?? [])], effect.sha);
  const signed = await copyHistory(commits, async (commit, parents) => {
    const baseTree = await git.text(['rev-parse', `${commit.sha}^^{tree}`]);
    const changes = await treeChanges(git, baseTree, commit.tree);
    return forge.createCommit({ message: creditedMessage(commit), parents, baseTree, changes });
  });

  await clone.fetch(signed);
  const [differing] = await changedFiles(git, effect.sha, signed);
  if (!differing) return signed;
  throw new FullsendError(
    `The forge's signed copy of the commits differs from them at ${JSON.stringify(differing.path)}.`,
    "Sign and push the outcome's commits.bundle yourself.",
  );
}

/** The forge signs only as the author, so a person's rebased commit keeps their name in a trailer. */
function creditedMessage({ author, committer, message }: Commit): string {
  const { person } = splitSignature(author);
  return person === splitSignature(committer).person
    ? message
    : withTrailer(message, `Co-authored-by: ${person}`);
}

async function treeChanges(git: Git, from: string, to: string): Promise<NewCommit['changes']> {
  const files = await changedFiles(git, from, to);
  const written = files.filter(({ mode }) => isBlobMode(mode));
  const contents = await readObjects(
    git,
    written.map(({ blob }) => blob),
  );
  // Removals come first, so that a folder can take the name of a file.
  return [
    ...files
      .filter(({ status }) => status === 'deleted' || status === 'renamed')
      .map(({ oldPath, oldMode }) => ({ path: oldPath, mode: oldMode })),
    ...written.map(({ path, mode }, index) => ({ path, mode, content: contents[index] })),
    ...files
      .filter(({ mode }) => mode === SUBMODULE_MODE)
      .map(({ path, mode, blob }) => ({ path, mode, content: { submodule: blob } })),
  ];
}
