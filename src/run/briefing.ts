import type { Start } from '../domain/outcome.js';
import type { ResultSchema } from './result.js';

/** What `gather` hands to the run. */
export interface Briefing {
  /** `start.headSha` is checked out for the agent. Every commit named here is in the clone. */
  start: Start;
  /** Staged in the context folder, by relative path. */
  files: Record<string, string>;
  /** Extra refs for the agent's checkout, such as `refs/remotes/origin/main`. */
  refs?: Record<string, string>;
  /** The agent commits on this branch, and its commits are brought back. */
  branch?: string;
  /** Host files that a pre-script made, and their paths in the checkout. */
  prepared?: { src: string; path: string }[];
  /** What a pre-script wrote for the workflow's later steps. */
  outputs?: Record<string, string>;
  /** The result's schema, where the step makes it and the harness names none. */
  schema?: ResultSchema;
  /** What the host adds to the task. */
  guidance?: string[];
  /** False keeps the skills' sub-agents out, for work that one pass covers. */
  delegates?: boolean;
  /** The host's objections to a result that fits its schema. They go back to the agent once. */
  objections?: (result: unknown) => Promise<string[]>;
  /** Stop the run, with this reason, once it returns one. It is asked now and then while the agent works. */
  superseded?: () => Promise<string | undefined>;
}
