import type { PushEffect } from '../domain/effect.js';
import { FullsendError } from '../domain/errors.js';
import type { Forge } from '../forge/forge.js';
import type { Clone } from '../git/clone.js';
import { remoteBranches } from '../git/remote-branches.js';
import { inlineCode, oneLine } from '../text/markdown.js';
import { createSignedCommits } from './push-signed.js';

const MOVED = /stale info|cannot lock ref .* but expected/;

interface Pusher {
  forge: Forge;
  clone: Clone;
}

/** Moves the branch, if it is still where the run found it. Returns the commit that holds the work there. */
export async function push(effect: PushEffect, { forge, clone }: Pusher): Promise<{ sha: string }> {
  const { branch, lease } = effect;
  if (!effect.verified && !(await forge.requiresSignedCommits(branch))) {
    // The lease guards this push, so the branch is looked at only if that fails.
    const rejection = await moveBranch(effect, effect.sha, { forge, clone });
    if (!rejection) return { sha: effect.sha };
    if (MOVED.test(rejection)) return alreadyPushed(clone, effect, await tipOf(clone, branch));
    // Classic branch protection shows its rule only by rejecting a push.
    if (!/verified signatures|signed commits/i.test(rejection)) throw explain(rejection, branch);
  }
  const current = await tipOf(clone, branch);
  if (current !== lease) return alreadyPushed(clone, effect, current);
  const signed = await createSignedCommits(effect, forge, clone);
  const rejection = await moveBranch(effect, signed, { forge, clone });
  if (rejection) throw explain(rejection, branch);
  return { sha: signed };
}

async function tipOf(clone: Clone, branch: string): Promise<string | undefined> {
  return (await remoteBranches(clone)).get(branch);
}

/** A branch that has moved is in order only if an earlier publish moved it. */
async function alreadyPushed(clone: Clone, effect: PushEffect, current?: string): Promise<{ sha: string }> {
  const sha = current && (await findPushed(clone, effect, current));
  if (sha) return { sha };
  throw movedBranch(effect.branch);
}

/** The commit under `current` that an earlier publish left. A signed copy has another SHA but the same tree. */
export async function findPushed(
  clone: Clone,
  effect: PushEffect,
  current: string,
): Promise<string | undefined> {
  if (current === effect.sha) return current;
  await clone.fetch(current);
  const tree = await clone.git.text(['rev-parse', `${effect.sha}^{tree}`]);
  const newer = await clone.git.text(['log', '--format=%T %H', current, '--not', effect.base, '--']);
  return newer
    .split('\n')
    .find((row) => row.startsWith(tree))
    ?.split(' ')[1];
}

export function movedBranch(branch: string): FullsendError {
  return new FullsendError(
    `The branch ${inlineCode(branch)} moved while the agent worked, and pushing would overwrite that.`,
    'Run the agent again on the new head.',
  );
}

/** Returns the remote's words if it refuses. */
async function moveBranch(
  { branch, lease }: PushEffect,
  sha: string,
  { forge, clone }: Pusher,
): Promise<string | undefined> {
  // The clone's own credential can only read.
  const remote = await forge.remote();
  const ref = `refs/heads/${branch}`;
  const { code, stdout, stderr } = await clone.git.run(
    ['push', '--porcelain', `--force-with-lease=${ref}:${lease ?? ''}`, '--', remote.url, `${sha}:${ref}`],
    { remote, tolerate: [1] },
  );
  // A push whose reply was lost is sent again, and then collides with itself.
  if (code === 0 || (await remoteBranches(clone)).get(branch) === sha) return undefined;
  const verdict = /^!\t\S+\t(.*)/m.exec(stdout.toString())?.[1] ?? '';
  return `${verdict} ${stderr.replace(/^(remote: *|error: failed to push.*)/gm, '')}`;
}

function explain(rejection: string, branch: string): FullsendError {
  if (MOVED.test(rejection)) return movedBranch(branch);
  const workflow = /refusing to allow .*? workflow [`'"]?([^`'"\s]+)/.exec(rejection)?.[1];
  if (workflow) {
    return new FullsendError(
      `The forge does not let this identity change the workflow file ${inlineCode(workflow)}.`,
      "Push the outcome's commits.bundle yourself, or publish it with a token that may write workflows.",
    );
  }
  return new FullsendError(
    `The push to ${inlineCode(branch)} was rejected: ${oneLine(rejection, 600)}`,
    "Check that the branch's rules let this identity push, then publish the outcome again.",
  );
}
