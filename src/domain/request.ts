import type { Actor } from './access.js';

/** The newest activity that a run has seen: its time, and the keys of everything done at that instant. */
export interface Watermark {
  through: string;
  ids: string[];
}

/** One run to start. It comes from Route or from a person at the CLI, never from an agent. */
export interface RunRequest {
  agent: string;
  role: string;
  number: number;
  /** `command` means that a person asked by name. Every other cause is automatic. */
  cause: 'command' | 'event' | 'changes-requested' | 'ci-failed' | 'schedule';
  actor: Actor;
  /** When an authorised person acted, as an ISO time. Absent where our own agents, or nobody, started the run. */
  asOf?: string;
  /** What the person wrote after the command, over all lines, with LF endings. */
  instruction?: string;
  force?: boolean;
  /** The comment that held the command: reactions go there. */
  commentId?: number;
  /** The pull request's head when the event happened. */
  headSha?: string;
  /** Identifies a hand-off, so that one delivered twice runs once. */
  handoffKey?: string;
  /** Present when another agent asked for this run by name. */
  relay?: Relay;
  /** The login of the author without access for whom `public` admitted the run. It may then only advise. */
  outsider?: string;
  /** The event as triggers saw it, so that overlays see the same. */
  event?: Record<string, unknown>;
  /** For an agent with entity sources: what started the run, what was handled then, and what its receipt will cover. */
  seen?: { by: 'poll' | 'trigger' | 'rule'; handled: Watermark; newest: Watermark };
  /** With `seen`: the `when` of each overlay that held for the entity. */
  overlays?: string[];
}

/** A line of agents that have handed work on. */
export interface Relay {
  /** The first to the latest. */
  agents: string[];
  /** Who started the first of them, and the role that it ran as. */
  origin: Actor;
  originRole: string;
  /** The id of the latest one's outcome. */
  outcome: string;
}

/** The most agents in one relay. */
export const MAX_RELAY = 5;

export function isAutomatic(request: RunRequest): boolean {
  return request.cause !== 'command';
}

/** An event that our own write would have fired, had the identity been able to fire one. */
export type SuppressedEvent =
  | { kind: 'labeled'; label: string }
  | { kind: 'pushed' }
  | { kind: 'changes-requested' }
  | { kind: 'closed' };

/** The `handoff` input of a dispatched workflow, as JSON. */
export interface Handoff {
  event: SuppressedEvent | { kind: 'poll' } | ({ kind: 'relay' } & Relay);
  head?: string;
  key: string;
}
