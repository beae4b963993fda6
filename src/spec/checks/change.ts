import { FullsendError } from '../../domain/errors.js';
import type { Thread } from '../../domain/thread.js';
import type { ForgeReader } from '../../forge/forge.js';
import { commitsBetween, type Commit } from '../../git/commits.js';
import { changedPaths } from '../../git/diff.js';
import type { Git } from '../../git/git.js';
import { issueOfPull, specStateOf } from '../markers/assignment.js';
import { readMarker, readMarkers, type Managed } from '../markers/markers.js';
import { threadIfAny } from './lookups.js';

/** What HEAD adds to a base. */
export interface Change {
  /** Where the two parted. */
  base: string;
  paths: string[];
  /** Parents first. */
  commits: Commit[];
}

/** What a managed issue asks of its pull request. */
export interface Duty {
  kind: Managed['kind'];
  scope: string[];
  alreadyMet: string[];
}

export async function changeSince(git: Git, ref: string): Promise<Change> {
  const base = await forkPointOfHead(git, ref);
  const [paths, commits] = await Promise.all([
    changedPaths(git, base, 'HEAD'),
    commitsBetween(git, [base], 'HEAD'),
  ]);
  return { base, paths, commits };
}

export async function forkPointOfHead(git: Git, ref: string): Promise<string> {
  const base = await git.text(['merge-base', '--end-of-options', ref, 'HEAD'], { tolerate: [1, 128] });
  if (base) return base;
  throw new FullsendError(
    `${ref} is not a commit that shares history with HEAD here.`,
    'Fetch it; in a workflow, check out with `fetch-depth: 0`.',
  );
}

export function isByTestAuthor({ commits }: Change): boolean {
  const [, ...paragraphs] =
    commits
      .at(-1)
      ?.message.trim()
      .split(/\n\s*\n/) ?? [];
  return /^role:\s*test-author\s*$/im.test(paragraphs.at(-1) ?? '');
}

export async function dutyOf({ pull }: Thread, forge: ForgeReader): Promise<Duty | undefined> {
  const number = issueOfPull(pull);
  const issue = number ? await threadIfAny(forge, number) : undefined;
  const managed = issue && readMarker('managed', issue);
  if (!managed) return undefined;
  const state = specStateOf(issue);
  // The author's own result is there before the scheduler has copied it.
  const declared =
    readMarkers('result', issue).findLast(({ frozen_files, already_met }) => frozen_files ?? already_met) ??
    state;
  const scope = state?.scope ?? managed.requirements;
  const alreadyMet = scope.filter((id) => managed.kind !== 'bug' && declared?.already_met?.includes(id));
  return { kind: managed.kind, scope, alreadyMet };
}
