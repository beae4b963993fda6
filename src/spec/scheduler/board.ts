import type { Access } from '../../domain/access.js';
import type { Effect } from '../../domain/effect.js';
import type { Thread } from '../../domain/thread.js';
import type { BoardThreads, WorkflowRun } from '../../forge/board.js';
import type { CheckResult, Evidence } from '../checks/published.js';
import type { Requirement } from '../records/spec.js';

/** A run of the checks. One that has ended without a result is an `infra` fault. */
export interface Check extends Pick<WorkflowRun, 'id' | 'attempt' | 'state' | 'createdAt'> {
  result?: CheckResult | undefined;
}

/** A run of the agents' workflow. */
export interface AgentRun {
  /** The issue or pull request. */
  number: number;
  /** The label or agent that started it. Empty for a comment, push or review. */
  cause: string;
  live: boolean;
  createdAt: string;
}

/** Everything that one pass knows. */
export interface Board extends BoardThreads {
  repo: string;
  firesEvents: boolean;
  settings: { slots: number; merge: 'queue' | 'strict' };
  /** The records at `main`. */
  requirements: Map<string, Requirement>;
  /** The report of `main`. */
  evidence: Evidence | undefined;
  mainChecks: WorkflowRun[];
  /** By head: the latest run, or null if there is none. A head that was not looked up is absent. */
  checks: Map<string, Check | null>;
  /** By pull request: the latest run in the merge queue. */
  queueChecks: Map<number, Check>;
  runs: AgentRun[];
  /** Of those who gave commands, by login. */
  access: Map<string, Access>;
  /** What is broken, each with its place. */
  problems: string[];
}

export interface Write {
  thread: Thread;
  effects: Effect[];
}

/** What one pass does about one issue. Its writes are made in order, and a failure ends them. */
export interface Action {
  /** 0 for the repository as a whole. */
  number: number;
  writes: Write[];
  /** It gives up a slot or IDs, or closes an issue. */
  frees?: boolean;
  /** It counts on everything that this pass frees. */
  dependent?: boolean;
  /** It holds only while this commit is the tip of the default branch. */
  provenAt?: string | undefined;
}
