import type { ModelRequest, PhaseEnd } from '#generated/trace';
import { duration, grouped } from '../../text/figures.js';
import type { TimedEvent } from '../trace.js';

export interface Description {
  kind: 'phase' | 'model' | 'tool' | 'gate' | 'blocked' | 'file' | 'effect' | 'note';
  name: string;
  text: string;
  bad?: boolean;
}

/** Marks the characters that would hide or reorder what is around them. */
export function visible(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, '\uFFFD');
}

export function describeEvent(event: Exclude<TimedEvent, PhaseEnd>): Description {
  const { kind, name, text, bad } = wordsFor(event);
  return { kind, name: visible(name), text: visible(text), bad };
}

function wordsFor(event: Exclude<TimedEvent, PhaseEnd>): Description {
  switch (event.type) {
    case 'tool_call':
      return { kind: 'tool', name: event.tool, text: event.target };
    case 'model_request':
      return { kind: 'model', name: event.model, text: usageOf(event) };
    case 'blocked_request':
      return { kind: 'blocked', name: 'blocked', text: `${event.target}: ${event.why}`, bad: true };
    case 'finding':
      return { kind: 'gate', name: event.scanner, text: event.problem, bad: event.critical };
    case 'gate_pass':
      return { kind: 'gate', name: 'passed', text: parts(event.gate, event.note) };
    case 'gate_fail':
      return { kind: 'gate', name: 'failed', text: parts(event.gate, event.note), bad: true };
    case 'touched':
      return { kind: 'file', name: event.change, text: event.path };
    case 'effect':
      return { kind: 'effect', name: 'published', text: event.description };
    case 'phase_start':
      return { kind: 'phase', name: event.phase, text: 'unfinished' };
    case 'run_start':
      return { kind: 'note', name: 'routed', text: parts(event.cause, event.actor, `outcome ${event.id}`) };
    case 'agent_start':
      return { kind: 'note', name: 'started', text: parts(event.runtime, event.model, event.purpose) };
    case 'run_end':
      return { kind: 'note', name: event.status, text: event.reason ?? '', bad: event.status === 'failed' };
    case 'error':
      return { kind: 'note', name: 'error', text: event.message, bad: true };
    case 'truncated':
      return { kind: 'note', name: 'truncated', text: `Later ${event.of} events are left out.`, bad: true };
  }
}

function usageOf({ inputTokens, cacheReadTokens, outputTokens, costUsd, ms }: ModelRequest): string {
  return parts(
    `${grouped(inputTokens)} in (${grouped(cacheReadTokens)} cached)`,
    `${grouped(outputTokens)} out`,
    costUsd === undefined ? 'no known price' : `$${costUsd.toFixed(4)}`,
    duration(ms),
  );
}

function parts(...texts: (string | undefined)[]): string {
  return texts.filter(Boolean).join(' · ');
}
