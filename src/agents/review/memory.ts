import { validate, type ReviewMemory } from '#generated/review-memory';
import type { Thread } from '../../domain/thread.js';
import { readState } from '../../state/state.js';

export type { Finding, ReviewMemory } from '#generated/review-memory';

/** The last review that we published here. Undefined if there is none, or none that can be read. */
export function readReviewMemory(thread: Thread): ReviewMemory | undefined {
  const { memory } = readState(thread, 'review');
  return validate(memory) ? memory : undefined;
}
