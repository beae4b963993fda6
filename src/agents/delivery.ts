import { existsSync } from 'node:fs';
import { lstat, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { switchSetting } from '../config/runner-settings.js';
import type { PushEffect } from '../domain/effect.js';
import { FullsendError } from '../domain/errors.js';
import { LIMITS } from '../domain/limits.js';
import { OUTCOME_FILES, type Outcome } from '../domain/outcome.js';
import { describeBreach, Refusal, type Breach } from '../git/breach.js';
import { subjectAndBody, type Commit } from '../git/commits.js';
import { GitError } from '../git/git.js';
import type { Footing } from '../git/introduced.js';
import { checkBundle } from '../git/push-checks.js';
import { fetchBranch } from '../git/remote-branches.js';
import { revertPaths } from '../git/revert.js';
import { adoptCommits } from '../git/rewrite.js';
import { inlineCode } from '../text/markdown.js';
import type { StepContext } from './steps.js';

const MAX_REFUSAL = 20_000;

/** What can become of an outcome's commits. */
export type Delivery =
  /** `reverted` are the paths whose changes `on_breach: revert` left out. */
  | { kind: 'none'; reverted?: string[] }
  | { kind: 'refused'; reason: string }
  /** `messages` are those of the agent's own commits, merges aside, oldest first. */
  | { kind: 'ready'; push: PushEffect; messages: string[]; reverted?: string[] };

/** Which forms of the agent's work an outcome holds. */
export type Kept = Record<'bundle' | 'redactedPatch' | 'uncommitted', boolean>;

export interface Destination {
  branch: string;
  /** The branch that it merges into. */
  base: string;
  /** Where the branch stood when the run began. Undefined for a new one. */
  lease: string | undefined;
  /** A person asked for this run on this branch, and may have asked to squash or drop commits. */
  mayDropCommits: boolean;
}

export function keptIn({ folder }: Outcome): Kept {
  const has = (name: keyof Kept) => existsSync(join(folder, OUTCOME_FILES[name]));
  return { bundle: has('bundle'), redactedPatch: has('redactedPatch'), uncommitted: has('uncommitted') };
}

/** Checks the commits afresh, whatever the run concluded, and prepares their push. */
export async function prepareDelivery(
  outcome: Outcome,
  destination: Destination,
  context: StepContext,
): Promise<Delivery> {
  try {
    const refusal = await readOutcomeFile(outcome, OUTCOME_FILES.refusal);
    if (refusal) return { kind: 'refused', reason: refusal.toString('utf8', 0, MAX_REFUSAL) };
    const bundle = await readOutcomeFile(outcome, OUTCOME_FILES.bundle);
    return bundle ? await deliver(bundle, destination, context) : { kind: 'none' };
  } catch (error) {
    if (error instanceof Refusal) return { kind: 'refused', reason: error.message };
    throw error;
  }
}

async function deliver(bundle: Buffer, destination: Destination, context: StepContext): Promise<Delivery> {
  const { clone, forge, harness, config, settings } = context;
  const footing = await findFooting(destination, context);
  const [work, { name, email }] = await Promise.all([
    checkBundle(clone, bundle, footing, harness),
    forge.committer(),
  ]);
  if (work.commits.length === 0) return { kind: 'none' };

  const lost = destination.mayDropCommits
    ? []
    : work.dropped.filter(({ author }) => !author.includes(`<${email}>`));
  const reverts = harness.on_breach === 'revert' && work.breaches.length > 0;
  const mended = reverts ? await revertPaths(clone.git, work, harness) : undefined;
  const breaches = [...(mended ? [] : work.breaches), ...droppedBreach(lost)];
  if (breaches.length > 0) return { kind: 'refused', reason: breaches.map(describeBreach).join(' ') };

  const { commits } = mended ?? work;
  const reverted = mended && { reverted: mended.paths };
  if (commits.length === 0) return { kind: 'none', ...reverted };

  const sha = await adoptCommits(clone.git, commits, {
    person: `${name} <${email}>`,
    signOff: config.sign_off,
    role: context.commitRole,
  });
  const { branch, lease } = destination;
  const verified = switchSetting(settings, 'GITHUB_SIGNED_COMMITS');
  return {
    kind: 'ready',
    push: { kind: 'push', branch, sha, base: footing.head, upstream: footing.bases, lease, verified },
    ...reverted,
    messages: commits
      .filter(({ replayed, parents }) => !replayed && parents.length === 1)
      .map(({ message }) => message),
  };
}

/** The base comes from the forge and the lease is enforced by it, so an outcome cannot pass commits off as old. */
async function findFooting({ base, lease }: Destination, context: StepContext): Promise<Footing> {
  const { clone, thread, trustedSha } = context;
  const baseTip = await fetchBase(base, context);
  if (lease) await clone.mergeBase(await clone.fetch(lease), baseTip);
  const bases = base === thread.repository.defaultBranch ? [baseTip, trustedSha] : [baseTip];
  return { head: lease ?? baseTip, bases };
}

/** In a person's checkout the default branch may exist only as `origin/NAME`. The trusted commit is its tip. */
export async function fetchBase(base: string, { clone, thread, trustedSha }: StepContext): Promise<string> {
  const { defaultBranch, defaultSha } = thread.repository;
  // Mostly that is the trusted commit, which is here already.
  if (base === defaultBranch && defaultSha) return clone.fetch(defaultSha);
  try {
    return await fetchBranch(clone, base);
  } catch (error) {
    if (!(error instanceof GitError) || !error.stderr.includes("couldn't find remote ref")) throw error;
    if (base === defaultBranch) return trustedSha;
    throw new FullsendError(
      `The repository has no branch ${inlineCode(base)} to merge into.`,
      'Create it, or have the work go to another.',
    );
  }
}

function droppedBreach(lost: Commit[]): Breach[] {
  const places = lost.map(({ sha, message }) => `${sha.slice(0, 7)} ${subjectAndBody(message).subject}`);
  return places.length > 0 ? [{ rule: 'dropped', places }] : [];
}

async function readOutcomeFile({ folder }: Outcome, name: string): Promise<Buffer | undefined> {
  const path = join(folder, name);
  if (!existsSync(path)) return undefined;
  const stats = await lstat(path);
  if (!stats.isFile()) throw new Refusal('damaged');
  if (stats.size > LIMITS.workBytes) throw new Refusal('size');
  return readFile(path);
}
