import type { Listing, Thread } from '../domain/thread.js';
import type { Backlog } from '../forge/forge.js';
import { rankBySimilarity } from './similarity.js';

const MAX_RELATED = 10;

/** The closest matches first. The latest issues take part too, because the search index lags behind them. */
export function relatedTo(thread: Thread, { similar, recent }: Backlog): Listing[] {
  const others = new Map([...similar, ...recent].map((listing) => [listing.number, listing]));
  others.delete(thread.number);
  return rankBySimilarity(thread, [...others.values()])
    .filter(({ title, body }) => title + body > 0)
    .slice(0, MAX_RELATED)
    .map(({ candidate }) => candidate);
}
