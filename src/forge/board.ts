import type { PullChange } from '../domain/effect.js';
import { FullsendError } from '../domain/errors.js';
import type { Branches, Comment, Listing, Pull, Repository, Thread } from '../domain/thread.js';

/** Set where we wrote the text and this person was the last to edit it. */
interface Edited {
  editor?: string | undefined;
}

export interface BoardIssue extends Thread, Edited {
  createdAt: string;
  /** `declined`: closed as not planned, or as a duplicate. */
  reason?: 'declined' | 'reopened' | undefined;
  comments: (Comment & Edited)[];
}

/** Read without its reviews and line threads. */
export interface BoardPull extends Thread {
  pull: Pull;
  merge: 'clean' | 'behind' | 'conflict' | 'queued' | 'blocked' | 'unknown';
  /** Undefined when there are too many to list. */
  files: string[] | undefined;
}

export interface BoardThreads {
  repository: Repository;
  /** The tip of the default branch. */
  main: string;
  /** Every open issue, and the closed ones that the query asks for. */
  issues: BoardIssue[];
  /** The open pull requests that are labelled as managed. */
  pulls: BoardPull[];
  /** Every open pull request, and the latest closed ones. */
  listed: (Listing & { pull: Branches | undefined })[];
}

export interface BoardQuery {
  /** Closed issues are read by label: `managed` ones back to `since`, the others however old. */
  labels: Record<'managed' | 'held' | 'gap', string>;
  since: (open: BoardIssue[]) => string | undefined;
}

export interface WorkflowRun {
  id: number;
  attempt: number;
  /** The workflow's file name. */
  workflow: string;
  /** Its `run-name`. */
  title: string;
  event: string;
  sha: string;
  branch: string;
  fork: boolean;
  createdAt: string;
  state: 'live' | 'awaiting-approval' | 'ended';
}

/** What the spec loop needs of a forge beyond single threads. A read gives everything or throws. */
export interface BoardAccess {
  threads(query: BoardQuery): Promise<BoardThreads>;
  /** With the default branch's tip as of the same moment, which holds every merge seen here. */
  pulls(numbers: number[]): Promise<{ pulls: BoardPull[]; main: string }>;
  /** The latest hundred. */
  openPulls(): Promise<BoardThreads['listed']>;
  /** Newest first: the latest hundred, or with `since` up to a thousand that reach back to then. */
  runs(filter: { workflow?: string; sha?: string; since?: string }): Promise<WorkflowRun[]>;
  /** The text of the one file in a run's artifact. Undefined when it is missing or expired. */
  artifact(runId: number, name: string): Promise<string | undefined>;

  /** Refused if the head is no longer `sha`. */
  changePull(number: number, change: PullChange, sha: string): Promise<void>;
  startWorkflow(file: string, branch: string): Promise<void>;
  rerun(runId: number): Promise<void>;
}

export async function boardAccess(forge: { board?: () => Promise<BoardAccess> }): Promise<BoardAccess> {
  if (forge.board) return forge.board();
  throw new FullsendError('The spec loop runs only on GitHub.', 'Remove `spec_loop` from config.yaml.');
}
