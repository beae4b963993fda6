import { constants } from 'node:fs';
import { appendFile } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf } from '../domain/errors.js';
import { OUTCOME_FILES } from '../domain/outcome.js';
import type { Log } from '../text/log.js';
import { redact, redactJson } from '../text/secrets.js';
import type { TimedEvent } from './trace.js';

/** A saved outcome may come from anywhere, so its trace may be a link or a pipe. */
const APPEND =
  constants.O_WRONLY | constants.O_APPEND | constants.O_CREAT | constants.O_NOFOLLOW | constants.O_NONBLOCK;

/** Redacts events as they happen, shows them and adds them to an outcome's trace. A failure to write fails no run. */
export class TraceWriter {
  private waiting: TimedEvent[] = [];
  private writing = Promise.resolve();
  private broken = false;

  constructor(
    private readonly folder: string,
    private readonly host: { secrets: string[]; log: Log },
    private readonly show?: (event: TimedEvent) => void,
  ) {}

  add(event: TimedEvent): void {
    if (this.waiting.push(event) === 1) this.writing = this.writing.then(() => this.write());
  }

  flushed(): Promise<void> {
    return this.writing;
  }

  private async write(): Promise<void> {
    const batch = this.waiting;
    this.waiting = [];
    try {
      const events = await redacted(batch, this.host.secrets);
      for (const event of events) this.show?.(event);
      if (this.broken) return;
      const lines = events.map((event) => `${JSON.stringify(event)}\n`);
      await appendFile(join(this.folder, OUTCOME_FILES.trace), lines.join(''), { flag: APPEND });
    } catch (error) {
      this.broken = true;
      this.host.log.warn(`The trace is incomplete, because it cannot be written: ${messageOf(error)}`);
    }
  }
}

/** A scan costs much the same for one text as for many, and nearly every batch is clean. */
async function redacted(events: TimedEvent[], secrets: string[]): Promise<TimedEvent[]> {
  const text = events.flatMap((event): unknown[] => Object.values(event)).join('\n');
  return (await redact(text, secrets)) === text
    ? events
    : ((await redactJson(events, secrets)) as TimedEvent[]);
}
