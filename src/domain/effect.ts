import type { Spend } from './budget.js';
import type { RunReceipt } from './history.js';
import type { Handoff } from './request.js';

/**
 * A piece of a body. Each is sanitised alone, so that one cannot swallow the next, and a body that is too long
 * loses its last blocks first.
 */
export type Block =
  | string
  /** Shown in a code fence that the text cannot close. */
  | { code: string; language?: string }
  | { summary: string; folded: Block[] }
  /** Lists what became of the effects with these ids: a link for each, or why it was not made. */
  | { heading: string; receipts: string[] };

/** What an agent remembers about one issue or pull request between runs. */
export interface AgentState {
  /** The latest outcomes published and hand-offs answered, newest last. `apply` keeps both lists. */
  published?: string[];
  handoffs?: string[];
  /** Digests of outcomes that were saved but not published. */
  unpublished?: string[];
  /** The head that the last run worked on. */
  head?: string;
  rounds?: number;
  receipt?: RunReceipt;
  /** The runs whose cost no status comment holds. */
  spend?: Spend[];
  /** The agent's own memory, which it validates when it reads it. */
  memory?: unknown;
}

export interface CommentEffect {
  kind: 'comment';
  /** Names the comment to edit in place, such as `review-agent`. Without it the comment is new. */
  sticky?: string;
  /** With `sticky`: the marker that a user's script gave, in place of the one made from that name. */
  marker?: string;
  /** Further hidden lines, made by our own code. Those in `body` are stripped. */
  markers?: string[];
  body: Block[];
  /** Kept even when the body is cut. */
  footer?: string;
  /** Merged over the agent's state and stored in this comment. */
  state?: AgentState;
}

export interface LabelsEffect {
  kind: 'labels';
  add: string[];
  remove: string[];
}

export interface CloseEffect {
  kind: 'close';
  reason: 'completed' | 'duplicate' | 'not-planned';
  /** Fails, and leaves the issue open, unless one of these effects made something. */
  needsAnyOf?: string[];
}

export interface LineComment {
  /** Stable across reviews. A finding that already has a thread is not posted again. */
  findingId: string;
  path: string;
  line: number;
  side: 'head' | 'base';
  body: Block[];
}

/** Also withdraws and hides our earlier reviews that this one supersedes. */
export interface ReviewEffect {
  kind: 'review';
  verdict: 'approve' | 'request-changes' | 'comment';
  sha: string;
  body: Block[];
  comments: LineComment[];
}

export interface ReplyEffect {
  kind: 'reply';
  threadId: string;
  body: Block[];
  resolve: boolean;
}

export interface FileIssueEffect {
  kind: 'file-issue';
  id: string;
  repo: string;
  title: string;
  /** As a comment's. */
  markers?: string[];
  body: Block[];
  labels: string[];
}

export interface PushEffect {
  kind: 'push';
  branch: string;
  /** A commit in the host's clone that has passed the push checks. */
  sha: string;
  /** The commit that the agent started from. */
  base: string;
  /** Other commits that the remote has already, such as the tip of a base branch that the agent merged. */
  upstream?: string[];
  /** Where the remote branch must still be. Absent: the branch must not exist. */
  lease?: string;
  /** Create the commits through the API, so that the forge signs them, even if no rule demands it. */
  verified: boolean;
}

/** Opens a pull request, or updates the open one on that branch. */
export interface OpenPullEffect {
  kind: 'open-pull';
  id: string;
  branch: string;
  base: string;
  title: string;
  body: Block[];
  /** The only closing keyword that survives sanitising is the one made from this. */
  issue: { number: number; closes: boolean };
  /** A new pull request is a draft, which only refers to its issue. */
  draft?: boolean;
  assignee?: string;
  autoMerge?: { method?: 'squash' | 'merge' | 'rebase' };
}

/** Takes back an auto-merge that we enabled. A person's stays. */
interface WithdrawAutoMergeEffect {
  kind: 'withdraw-auto-merge';
  number: number;
}

interface ProjectFieldsEffect {
  kind: 'project-fields';
  owner: string;
  project: number;
  fields: Record<string, number>;
}

interface HandoffEffect {
  kind: 'handoff';
  to: string;
  event: Handoff['event'];
  /** Absent after a push, it is the commit that the push left on the branch. */
  head?: string;
}

export type PullChange = 'ready' | 'update' | 'enqueue' | 'squash';

/** Marks the pull request ready, merges its base into it, or merges it. Only while its head is `sha`. */
export interface ChangePullEffect {
  kind: 'change-pull';
  change: PullChange;
  sha: string;
}

/** Starts a workflow on the default branch, or repeats the run `again`. */
export interface RunWorkflowEffect {
  kind: 'run-workflow';
  workflow: string;
  again?: number;
}

/** A user's post-script. What it writes is its own affair. */
interface ScriptEffect {
  kind: 'script';
  name: string;
}

export type Effect = (
  | ScriptEffect
  | CommentEffect
  | LabelsEffect
  | CloseEffect
  | ReviewEffect
  | ReplyEffect
  | FileIssueEffect
  | PushEffect
  | OpenPullEffect
  | WithdrawAutoMergeEffect
  | ProjectFieldsEffect
  | HandoffEffect
  | ChangePullEffect
  | RunWorkflowEffect
) & {
  /** For labels and hand-offs: acts on what the effect with this id made, not on the run's own number. */
  on?: string;
};

export interface Plan {
  effects: Effect[];
  warnings?: string[];
  /** One line for the status comment, such as the verdict. */
  summary?: string;
  /** The run counts as failed, for this reason, once the effects have reported it. */
  failure?: string;
}
