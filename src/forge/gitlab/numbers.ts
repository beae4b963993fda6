import type { Listing } from '../../domain/thread.js';

/** GitLab counts issues and merge requests apart, while everything above the forge knows one series. */
const MERGE_REQUESTS_FROM = 100_000_000;

export const COLLECTIONS = { issue: 'issues', pull: 'merge_requests' } as const;

export function numberOf(kind: Listing['kind'], iid: number): number {
  return kind === 'pull' ? MERGE_REQUESTS_FROM + iid : iid;
}

export function kindOf(number: number): Listing['kind'] {
  return number > MERGE_REQUESTS_FROM ? 'pull' : 'issue';
}

export function iidOf(number: number): number {
  return number % MERGE_REQUESTS_FROM;
}

/** Below the project, both in the API and on the web. */
export function pathOf(number: number): string {
  return `${COLLECTIONS[kindOf(number)]}/${iidOf(number)}`;
}

/** Writes each merge request as GitLab does: `!5`. */
export function withReferences(text: string): string {
  return text.replace(/#(1\d{8})(?!\w)/g, (_, number: string) => `!${iidOf(Number(number))}`);
}
