import type { TriageResult } from '#generated/triage-result';
import { includesName, sameName } from '../../domain/names.js';
import { isAutomatic, type RunRequest } from '../../domain/request.js';
import type { Listing, Thread } from '../../domain/thread.js';
import { ForgeError, type ForgeReader } from '../../forge/forge.js';
import { isSubIssue, linksOf } from './drafts.js';

export interface PointerFacts {
  thread: Thread;
  request: RunRequest;
  /** What `duplicate_of` names, if that exists. */
  original: Listing | undefined;
}

export async function findOriginal(result: TriageResult, forge: ForgeReader): Promise<Listing | undefined> {
  if (result.action !== 'duplicate' || result.duplicate_of === undefined) return undefined;
  try {
    return await forge.subject(result.duplicate_of);
  } catch (error) {
    if (error instanceof ForgeError && error.failure === 'not-found') return undefined;
    throw error;
  }
}

/** Why acting on a result would do harm. The agent hears it once; if it stands, nothing is published. */
export function objectionTo(result: TriageResult, facts: PointerFacts): string | undefined {
  const { thread, request } = facts;
  if (result.action === 'duplicate') return objectionToOriginal(result.duplicate_of ?? 0, facts);
  if (linksOf(result).some((url) => sameName(url, thread.url)))
    return `#${thread.number} cannot wait for itself.`;
  // Every sub-issue is triaged in turn, so splits that split again could multiply without end.
  if (result.action === 'split' && isSubIssue(thread) && isAutomatic(request))
    return `#${thread.number} came from a split, and is split again only when a person asks.`;
  return undefined;
}

function objectionToOriginal(number: number, { thread, original }: PointerFacts): string | undefined {
  if (number === thread.number) return `#${number} cannot be a duplicate of itself.`;
  if (!original) return `duplicate_of names #${number}, which does not exist in ${thread.repo}.`;
  if (thread.kind === 'issue' && original.kind === 'pull')
    return `duplicate_of names #${number}, which is a pull request and not an issue.`;
  // Otherwise two reports could each be closed in favour of the other.
  if (includesName(original.labels, 'duplicate'))
    return `duplicate_of names #${number}, which is itself labelled a duplicate.`;
  return undefined;
}
