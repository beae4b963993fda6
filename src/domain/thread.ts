import type { Actor } from './access.js';
import type { Label } from './labels.js';

/** A change to a title or a body. `before` is absent where the forge does not tell. */
export interface Revision {
  field: 'title' | 'body';
  at: string;
  by: Actor;
  before?: string | undefined;
}

export interface Authored {
  author: Actor;
  /** Our own identity wrote it and, for a comment or review, was the last to edit it. */
  ours: boolean;
  /** What the author is to the repository, in a word or two. It informs an agent, and permits nothing. */
  standing?: string | undefined;
  /** When others could first read it, and its latest changes, oldest first. Absent from lists that no agent sees. */
  provenance?: { publishedAt: string; revisions: Revision[] } | undefined;
}

export interface Comment extends Authored {
  id: number;
  url: string;
  body: string;
  createdAt: string;
}

/** An issue or pull request as it appears in a list. */
export interface Listing extends Authored {
  repo: string;
  number: number;
  url: string;
  kind: 'issue' | 'pull';
  state: 'open' | 'closed' | 'merged';
  title: string;
  body: string;
  labels: string[];
  /** When it was closed or merged, as an ISO time. */
  closedAt?: string | undefined;
  /** In an agent's view: what became of a title or description that someone changed after the run was authorised. */
  changed?: 'undone' | 'left-out';
}

export interface Branches {
  /** Also true when the head repository is gone. */
  fork: boolean;
  headRepo: string | undefined;
  headRef: string;
  headSha: string;
  baseRef: string;
  baseSha: string;
}

export interface Review extends Authored {
  id: string;
  state: 'approved' | 'changes_requested' | 'commented' | 'dismissed';
  body: string;
  sha: string | undefined;
  hidden: boolean;
}

/** A conversation on one line of a diff. */
export interface LineThread {
  id: string;
  path: string;
  line: number | undefined;
  resolved: boolean;
  comments: Comment[];
}

export interface Pull extends Branches {
  draft: boolean;
  /** Oldest first. */
  reviews: Review[];
  lineThreads: LineThread[];
  /** The issues that merging it closes. */
  closes: Listing[];
}

export interface Repository {
  defaultBranch: string;
  /** Its tip as the thread was read, where the forge tells that at no cost. */
  defaultSha?: string | undefined;
  isPublic: boolean;
  labels: Label[];
}

/** An issue or pull request with its whole conversation, read at one moment. */
export interface Thread extends Listing {
  repository: Repository;
  assignees: Actor[];
  /** Oldest first. */
  comments: Comment[];
  /** For an issue: the open pull requests that would close it. */
  closedBy: (Listing & Branches)[];
  pull: Pull | undefined;
  /** Stands for the title in branch names, where not every reader of the repository may see the issue. */
  publicName?: string;
  /** In an agent's view: how many texts were written or changed after the run was authorised. */
  leftOut?: number;
}

export interface CiRun {
  id: number;
  name: string;
  url: string;
  state: 'passed' | 'failed' | 'pending' | 'awaiting-approval';
}

/** The state in which each verdict leaves a review. */
export const REVIEW_STATES = {
  approve: 'approved',
  'request-changes': 'changes_requested',
  comment: 'commented',
} as const;
