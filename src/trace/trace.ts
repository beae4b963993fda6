import { messageOf } from '../domain/errors.js';

export type TraceEvent =
  | { type: 'phase_start'; phase: string }
  | { type: 'phase_end'; phase: string; ok: boolean; ms: number }
  | { type: 'agent_start'; runtime: string; model: string | undefined; color?: string; purpose?: string }
  | { type: 'tool_call'; tool: string; target: string; subagent?: string }
  | { type: 'gate_pass' | 'gate_fail'; gate: string; note?: string }
  | { type: 'blocked_request'; target: string; why: string }
  | { type: 'effect'; description: string }
  | { type: 'error'; message: string };

export type TimedEvent = TraceEvent & { at: string };

/** What happened in a run, in order. The listener shows it live, and the outcome keeps it. */
export class Trace {
  readonly events: TimedEvent[] = [];

  constructor(private readonly listener?: (event: TraceEvent) => void) {}

  record(event: TraceEvent): void {
    this.events.push({ at: new Date().toISOString(), ...event });
    this.listener?.(event);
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
