import type { Actor } from './access.js';
import type { Handoff } from './request.js';
import type { Branches, Listing, Review } from './thread.js';

/** The issue or pull request that an event concerns. */
export interface Entity extends Pick<Listing, 'number' | 'url' | 'kind' | 'state' | 'author' | 'labels'> {
  /** Also absent for a pull request whose event does not describe its branches. */
  pull: Branches | undefined;
}

/** The changes that a name alone describes. */
export const TRANSITIONS = [
  'opened',
  'reopened',
  'edited',
  'synchronized',
  'marked_ready',
  'closed',
  'merged',
] as const;

export type Change =
  | { kind: (typeof TRANSITIONS)[number] | 'updated' }
  | { kind: 'label_changed'; label: string; action: 'added' | 'removed' }
  | { kind: 'comment_added' | 'comment_edited' | 'comment_deleted'; id: number; body: string }
  | { kind: 'review_submitted'; state: Review['state'] };

/** The forge's own names for an event. */
export interface EventSource {
  system: 'github' | 'gitlab' | 'jira';
  type: string;
  action: string | undefined;
}

/** Someone did something to an issue or pull request. */
export interface Activity {
  kind: 'activity';
  source: EventSource;
  actor: Actor;
  entity: Entity;
  change: Change;
  /** By the forge's clock, so that a queue or a re-run does not move it. */
  at?: string | undefined;
  /** Present when this stands for an event that our own write could not fire. */
  handoff?: Handoff;
  /** A tracker's own ids for the issue and the actor, which are what triggers see. */
  native?: { id: number; key: string; actor: string };
}

/** Someone started the workflow for one agent. */
export interface Dispatch {
  kind: 'dispatch';
  source: EventSource;
  actor: Actor;
  agent: string;
  number: number;
  instruction: string;
  at?: string | undefined;
  /** Only a claim, until routing has checked who sent it. */
  handoff: Handoff | undefined;
}

export interface Republish {
  kind: 'republish';
  actor: Actor;
  agent: string;
  number: number;
  artifactId: number;
}

/** Asks for the scoring of all open issues. A schedule has no actor. */
export interface Sweep {
  kind: 'sweep';
  actor: Actor | undefined;
}

/** Nothing happened: the agents with entity sources, or just one, look at an entity as it stands. */
export interface Poll {
  kind: 'poll';
  agent?: string;
  /** Absent while a pass has yet to list them. */
  number?: number;
}

export interface CiFailure {
  kind: 'ci-failed';
  actor: Actor;
  number: number;
  headSha: string;
}

/** A commit at the tip of a branch in someone's fork. */
export interface ForkHead {
  owner: string;
  branch: string;
  sha: string;
}

/** Nothing can come of it, whatever the configuration says. */
export interface Ignored {
  kind: 'ignored';
  reason: string;
  /** Unless a pull request has this head: then it stands for a push to that. */
  forkHead?: ForkHead;
}

export type ForgeEvent = Activity | Dispatch | Republish | Sweep | Poll | CiFailure | Ignored;
