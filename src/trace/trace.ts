import type { TimedEvent } from '#generated/trace';
import { messageOf } from '../domain/errors.js';

export type { TimedEvent };

type Untimed<Event> = Event extends unknown ? Omit<Event, 'at'> : never;

export type TraceEvent = Untimed<TimedEvent>;

/** Each type has this much room, so that a flood of one cannot push out another. */
const BYTES_PER_TYPE = 12 * 2 ** 20;

/** What happened in a run, in order. The listener shows it live and keeps it. */
export class Trace {
  readonly events: TimedEvent[] = [];
  private readonly used = new Map<TraceEvent['type'], number>();

  constructor(private readonly listener?: (event: TimedEvent) => void) {}

  record(event: TraceEvent): void {
    const timed = { at: new Date().toISOString(), ...event };
    const before = this.used.get(event.type) ?? 0;
    if (before > BYTES_PER_TYPE) return;
    const after = before + Buffer.byteLength(JSON.stringify(timed));
    this.used.set(event.type, after);
    const kept: TimedEvent =
      after > BYTES_PER_TYPE ? { at: timed.at, type: 'truncated', of: event.type } : timed;
    this.events.push(kept);
    this.listener?.(kept);
  }

  async phase<T>(phase: string, work: () => Promise<T>): Promise<T> {
    const started = performance.now();
    let ok = false;
    this.record({ type: 'phase_start', phase });
    try {
      const value = await work();
      ok = true;
      return value;
    } catch (error) {
      this.record({ type: 'error', message: messageOf(error) });
      throw error;
    } finally {
      this.record({ type: 'phase_end', phase, ok, ms: Math.round(performance.now() - started) });
    }
  }
}
