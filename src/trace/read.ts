import { lstat, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { validate, type RunStart } from '#generated/trace';
import { FullsendError } from '../domain/errors.js';
import { parseObject } from '../domain/json.js';
import { byteSize, LIMITS } from '../domain/limits.js';
import { OUTCOME_FILES } from '../domain/outcome.js';
import type { TimedEvent } from './trace.js';

export interface SavedTrace {
  start: RunStart;
  events: TimedEvent[];
  /** Lines that are damaged, or of a type that this version does not know. */
  unread: number;
}

export async function readTrace(folder: string): Promise<SavedTrace> {
  const path = join(folder, OUTCOME_FILES.trace);
  const stats = await lstat(path).catch(() => undefined);
  if (!stats?.isFile() || stats.size > LIMITS.traceBytes) {
    throw new FullsendError(
      stats
        ? `${path} is a link, or larger than ${byteSize(LIMITS.traceBytes)}.`
        : `${folder} has no ${OUTCOME_FILES.trace}.`,
      'Name the folder that `fullsend run` printed, or an unpacked outcome artifact.',
    );
  }
  const lines = new TextDecoder()
    .decode(await readFile(path))
    .split('\n')
    .filter((line) => line.trim());
  const events = lines.map((line): unknown => parseObject(line)).filter(isEvent);
  const [start] = events;
  if (start?.type === 'run_start') return { start, events, unread: lines.length - events.length };
  throw new FullsendError(
    `${path} does not begin as a trace that this version can read.`,
    'Use the file as the run saved it, with the latest fullsend.',
  );
}

function isEvent(value: unknown): value is TimedEvent {
  return validate(value) && !Number.isNaN(Date.parse(value.at));
}
