import type { BlockedRequest, Gate, PhaseEnd } from '#generated/trace';
import { sum } from '../text/figures.js';
import type { TimedEvent } from './trace.js';

/** The short form of a trace. */
export interface Digest {
  phases: PhaseEnd[];
  gates: Gate[];
  blocked: BlockedRequest[];
  touched: string[];
  toolCalls: number;
  modelRequests: number;
  inputTokens: number;
  outputTokens: number;
  /** Undefined when no request had a price. */
  costUsd: number | undefined;
}

export function ofType<Type extends TimedEvent['type']>(events: TimedEvent[], type: Type) {
  return events.filter((event): event is Extract<TimedEvent, { type: Type }> => event.type === type);
}

export function digestTrace(events: TimedEvent[]): Digest {
  const requests = ofType(events, 'model_request');
  const total = (field: 'inputTokens' | 'outputTokens' | 'costUsd') =>
    sum(requests.map((request) => request[field] ?? 0));
  return {
    phases: ofType(events, 'phase_end').sort((one, other) => startOf(one) - startOf(other)),
    gates: events.filter((event): event is Gate => event.type === 'gate_pass' || event.type === 'gate_fail'),
    blocked: ofType(events, 'blocked_request'),
    touched: ofType(events, 'touched').map(({ path }) => path),
    toolCalls: ofType(events, 'tool_call').length,
    modelRequests: requests.length,
    inputTokens: total('inputTokens'),
    outputTokens: total('outputTokens'),
    costUsd: requests.some(({ costUsd }) => costUsd !== undefined) ? total('costUsd') : undefined,
  };
}

/** What takes time is recorded when it ends. */
export function startOf({ at, ms }: { at: string; ms: number }): number {
  return Date.parse(at) - ms;
}
