import { validate, type Finding, type ReviewMemory } from '#generated/review-memory';
import type { Thread } from '../../domain/thread.js';
import { readState } from '../../state/state.js';

export type { Finding, ReviewMemory } from '#generated/review-memory';

export const REVIEW_STICKY = 'review-agent';

/** The memory shares a comment with the review itself. */
const MEMORY_BYTES = 16_000;
const QUOTE_LENGTH = 160;

/** The last review that we published here. Undefined if there is none, or none that can be read. */
export function readReviewMemory(thread: Thread): ReviewMemory | undefined {
  const { memory } = readState(thread, 'review');
  return validate(memory) ? memory : undefined;
}

/** Keeps every finding, and halves the room for their texts until they fit. */
export function remember(review: Omit<ReviewMemory, 'version'>, room = 8000): ReviewMemory {
  const findings = review.findings.map((finding) => shortened(finding, room));
  const memory: ReviewMemory = { version: 1, ...review, findings };
  const fits = Buffer.byteLength(JSON.stringify(memory)) <= MEMORY_BYTES;
  return fits || room < 1 ? memory : remember(review, room / 2);
}

/** The start of a quote, which is enough to find it again. */
export function shortQuote(quote: string): string {
  return start(quote.trim(), QUOTE_LENGTH);
}

function shortened(finding: Finding, room: number): Finding {
  const { id, severity, category, title, file, line, side, quote, description, remediation } = finding;
  const clip = (text: string) => (start(text, room) === text ? text : `${start(text, room)}…`);
  return {
    id,
    severity,
    category,
    title,
    file,
    line,
    side,
    quote: quote === file ? quote : shortQuote(quote),
    description: clip(description),
    remediation: remediation && clip(remediation),
  };
}

function start(text: string, characters: number): string {
  return Array.from(text).slice(0, characters).join('');
}
