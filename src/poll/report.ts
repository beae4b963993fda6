import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { auditLines } from './audit.js';
import type { Pass } from './poll.js';

/** A headline, then a line for each start. The caller reports the problems. */
export function reportLines(
  { status, entities, starts, waiting }: Pass,
  dryRun: boolean,
): [string, ...string[]] {
  if (status === 'off' || status === 'denied') return [`The poll is ${status}.`];
  const made = dryRun ? starts : starts.filter(({ dispatched }) => dispatched);
  const left = starts.length - made.length + waiting.length;
  return [
    `The poll is ${status}: ${entities} looked at, ${made.length} ${dryRun ? 'would start' : 'started'}, ${left} left for a later poll.`,
    ...made.map(({ reason }) => reason),
  ];
}

export function writeAudit(pass: Pass, path: string): Promise<void> {
  return pipeline(auditLines(pass), createWriteStream(path));
}
