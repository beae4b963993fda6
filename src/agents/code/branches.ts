import { createHash } from 'node:crypto';
import { listSetting, type Settings } from '../../config/runner-settings.js';
import { FullsendError } from '../../domain/errors.js';
import type { Branches, Listing, Thread } from '../../domain/thread.js';
import { inlineCode } from '../../text/markdown.js';

export type OpenPull = Listing & Branches;

const ALLOWED_TARGETS = 'CODE_ALLOWED_TARGET_BRANCHES';
const MAX_SLUG = 60;
const MAX_OTHER_TARGETS = 10;

export function branchPrefix(issue: number): string {
  return `agent/${issue}-`;
}

export function isWorkBranch(branch: string, prefix: string): boolean {
  return branch.startsWith(prefix) && /^[a-z0-9-]+$/.test(branch.slice(prefix.length));
}

/** One that an agent opened on a branch of its own. Our identity alone is not enough: it may be a person's token. */
export function isOurPull(pull: OpenPull, prefix: string): boolean {
  return pull.ours && !pull.fork && isWorkBranch(pull.headRef, prefix);
}

export function otherPulls({ closedBy, number }: Thread): OpenPull[] {
  return closedBy.filter((pull) => !isOurPull(pull, branchPrefix(number)));
}

/** A branch that exists may hold somebody's work, so its name is never used again. */
export function newBranchName(
  { number, title, publicName }: Pick<Thread, 'number' | 'title' | 'publicName'>,
  taken: string[],
  prefix = branchPrefix(number),
): string {
  const first = prefix + slugOf(publicName ?? title);
  const isTaken = (name: string) => taken.some((other) => `${other}/`.startsWith(`${name}/`));
  let name = first;
  for (let count = 2; isTaken(name); count++) name = `${first}-${count}`;
  return name;
}

function slugOf(title: string): string {
  const words = title
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  const slug = words?.join('-') ?? 'impl';
  if (slug.length <= MAX_SLUG) return slug;
  return `${slug.slice(0, MAX_SLUG - 9).replace(/-$/, '')}-${createHash('sha1').update(slug).digest('hex').slice(0, 8)}`;
}

/** The branch that new work starts from. */
export function usualTarget(settings: Settings, defaultBranch: string): string {
  const allowed = listSetting(settings, ALLOWED_TARGETS);
  return allowed.includes('*') || allowed.includes(defaultBranch)
    ? defaultBranch
    : (allowed[0] ?? defaultBranch);
}

/** The branches that the agent may choose among. Under `*`, those that the request names. */
export function offeredTargets(settings: Settings, existing: string[], request: string): string[] {
  const allowed = listSetting(settings, ALLOWED_TARGETS);
  const words = allowed.includes('*') ? request.split(/[\s`'",;:()<>]+/) : allowed;
  const named = new Set(words.map((word) => word.replace(/[.?!]$/, '')));
  return existing.filter((branch) => named.has(branch)).slice(0, MAX_OTHER_TARGETS);
}

/** Without an allow-list the agent has no say. */
export function chosenTarget(
  wanted: string | undefined,
  settings: Settings,
  defaultBranch: string,
): string | FullsendError {
  const allowed = listSetting(settings, ALLOWED_TARGETS);
  if (wanted === undefined || allowed.length === 0) return usualTarget(settings, defaultBranch);
  // The pattern also keeps the name from being read as a refspec.
  if (allowed.includes(wanted) || (allowed.includes('*') && /^[^\s:*?[\\^~]+$/.test(wanted))) return wanted;
  return new FullsendError(
    `The target branch ${inlineCode(wanted)} is not among those allowed (${allowed.map(inlineCode).join(', ')}).`,
    `To allow it, add it to ${ALLOWED_TARGETS}.`,
  );
}
