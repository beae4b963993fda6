import type { Access } from '../domain/access.js';
import { FullsendError } from '../domain/errors.js';
import type { ForkHead } from '../domain/event.js';
import type { PollSource } from '../domain/history.js';
import type { Handoff } from '../domain/request.js';
import type { Branches, CiRun, Comment, Listing, Thread } from '../domain/thread.js';
import type { Remote } from '../git/git.js';
import type { BoardAccess } from './board.js';
import type { GraphqlRequest } from '../text/graphql.js';

/**
 * - `uncertain`: a write that is unsafe to repeat may or may not have happened. Read again before retrying.
 * - `forbidden`, `not-found`, `rejected`: the forge said no, and will again.
 * - `unavailable`: retries ran out.
 */
export type ForgeFailure = 'uncertain' | 'forbidden' | 'not-found' | 'rejected' | 'unavailable';

export class ForgeError extends FullsendError {
  constructor(
    readonly failure: ForgeFailure,
    problem: string,
    remedy: string,
    options?: ErrorOptions,
  ) {
    super(problem, remedy, options);
  }
}

/** The default branch at one commit: the only source of configuration. */
export interface TrustedFiles {
  sha: string;
  branch: string;
  /** Absent where the forge does not say. */
  isPublic?: boolean;
  /** The logins that our identity writes as. */
  self: string[];
  /** The sender of our dispatched hand-offs: the job's own token, even under an App or the mint. */
  dispatcher: string;
  /** By path from the repository's root. Undefined when there is no such file. */
  read: (path: string) => Promise<string | undefined>;
}

/** The little that routing needs to know about an issue or pull request. */
export type Subject = Listing & { pull: Branches | undefined };

export interface Backlog {
  /** The latest issues, newest first: how labels are really used. */
  recent: Listing[];
  /** Issues and pull requests that share words with the query, best match first. */
  similar: Listing[];
}

/** A thread, and the comments of the other threads that share a budget with it. */
export interface Surroundings {
  thread: Thread;
  /** Its issues and their pull requests, closed ones too. */
  linked: Pick<Thread, 'comments'>[];
  /** Those that have changed since the given time. */
  recent: Pick<Thread, 'comments'>[];
}

export type Discussion = Listing & Pick<Thread, 'comments'>;

/** A read-only way into the forge's API that the proxy offers to the sandbox. */
export interface ApiAccess {
  baseUrl: string;
  graphqlUrl: string;
  repo: string;
  headers(): Promise<Record<string, string>>;
  /** For a user's script on the host. `scoped` is false where one token has to serve for reading and writing. */
  credential(): Promise<{ token: string; scoped: boolean }>;
  /** Whether the agent may GET this path, query included. */
  allows(path: string, extras?: { withArtifacts: boolean }): boolean;
  /** The part of a JSON reply that the agent may see. `asked` is the path, or the GraphQL request. */
  cut?: (reply: unknown, asked: string) => unknown;
  /** Why the agent may not ask this, if it may not. */
  objectionToQuery(request: GraphqlRequest): Promise<string | undefined>;
}

export interface ForgeReader {
  /** `owner/name`. */
  readonly repo: string;
  /** Whether our own labels, pushes and reviews start workflows. If not, hand-offs are dispatched. */
  readonly firesEvents: boolean;
  /** The exceptions: issues on which no write starts a workflow. */
  isSilent?: (number: number) => boolean;
  readonly api: ApiAccess | undefined;
  /** Absent where the spec loop cannot run. */
  board?: () => Promise<BoardAccess>;
  remote(): Promise<Remote>;
  /** The ref in this repository that holds a pull request's head, even a fork's. */
  pullRef(number: number): string;

  /** One request, which also brings the folder's config files and harnesses, and OWNERS. */
  trustedFiles(fullsendDir: string): Promise<TrustedFiles>;
  /** `none` for someone the forge does not know. A failed look-up throws. */
  access(login: string): Promise<Access>;
  subject(number: number): Promise<Subject>;
  /** Absent where the forge cannot be polled. */
  pollSource?: (() => Promise<PollSource>) | undefined;
  /** The open pull requests that would close an issue. */
  closingPulls(number: number): Promise<Listing[]>;
  thread(number: number): Promise<Thread>;
  /** What a description said just before that time, if its history still tells. */
  descriptionAt?: (listing: Listing, time: string) => Promise<string | undefined>;
  /** In the same one request as `thread`, except on a very busy day. */
  surroundings(number: number, since: Date): Promise<Surroundings>;
  /** The `recent` of `surroundings`, for a run whose issue is a tracker's. Absent where there can be no tracker. */
  recentTalk?: (since: Date) => Promise<Surroundings['recent']>;
  /** Every issue and pull request that has changed since then. For reports: what `GITHUB_TOKEN` or a role App wrote is ours too. */
  discussions(since: Date): Promise<Discussion[]>;
  backlog(words: string[], repo?: string): Promise<Backlog>;
  /** Issues that we filed, newest first, read from the list and not from a search index that may lag. */
  filedIssues(repo: string): Promise<Listing[]>;
  /** Oldest first. */
  openIssues(): AsyncIterable<Thread>;
  openPullOn(branch: string): Promise<Subject | undefined>;
  /** The open pull request whose head is this commit of a fork's branch. */
  forkPull(head: ForkHead): Promise<Subject | undefined>;
  /** The latest run of each workflow on a commit, ours left out. Undefined when they cannot be read. */
  ciRuns(sha: string): Promise<CiRun[] | undefined>;
  failedJobLogs(run: CiRun): Promise<{ job: string; tail: string }[]>;
  /** Whether a workflow run has ended, so that nothing will finalise its status. */
  runHasEnded(runId: string, attempt: number): Promise<boolean>;
  /** When a workflow run was asked for, however long it queued and however often it was run again. */
  runCreatedAt?: (runId: string) => Promise<string>;
  /** The id of the run that saved an artifact. It throws unless that was our own workflow, and not for a fork. */
  runThatSaved(artifactId: number): Promise<number>;
  requiresSignedCommits(branch: string): Promise<boolean>;
  /** The name and address that our commits carry. */
  committer(): Promise<{ name: string; email: string }>;
}

export type Reaction = 'eyes' | '+1' | 'confused';

/** The comment if there is one, else the issue or pull request itself. */
export interface ReactionTarget {
  number: number;
  commentId?: number | undefined;
}

export interface NewReview {
  verdict: 'approve' | 'request-changes' | 'comment';
  sha: string;
  body: string;
  comments: { path: string; line: number; side: 'head' | 'base'; body: string }[];
}

export interface NewPull {
  branch: string;
  base: string;
  title: string;
  body: string;
  draft?: boolean | undefined;
}

/** A commit to be made by the forge, which then signs it. */
export interface NewCommit {
  message: string;
  parents: string[];
  /** The tree of the first parent, and how this commit differs from it. No content means removal. */
  baseTree: string;
  changes: { path: string; mode: string; content?: Buffer | { submodule: string } }[];
}

export interface Created {
  number: number;
  url: string;
}

/** Bare writes. They neither sanitise nor deduplicate: `effects/` and the status do that. */
export interface ForgeWriter {
  createComment(number: number, body: string): Promise<Comment>;
  updateComment(id: number, body: string): Promise<void>;
  deleteComment(id: number): Promise<void>;
  /** Returns the reaction's id. Repeating it returns the same one. */
  react(target: ReactionTarget, reaction: Reaction): Promise<number>;
  unreact(target: ReactionTarget, id: number): Promise<void>;
  /** A label that exists already is left as it is. */
  createLabel(label: { name: string; color: string; description: string }): Promise<void>;
  addLabels(number: number, labels: string[]): Promise<void>;
  removeLabel(number: number, label: string): Promise<void>;
  close(
    thread: Pick<Thread, 'number' | 'kind'>,
    reason: 'completed' | 'duplicate' | 'not-planned',
  ): Promise<void>;
  assign(number: number, login: string): Promise<void>;
  createIssue(issue: { repo: string; title: string; body: string; labels: string[] }): Promise<Created>;

  createReview(number: number, review: NewReview): Promise<void>;
  /** Dismisses and hides reviews, in one request. */
  retireReviews(reviews: { dismiss: string[]; hide: string[]; message: string }): Promise<void>;
  /** Replies to and resolves line threads, in one request. */
  answerThreads(answers: { threadId: string; body?: string; resolve: boolean }[]): Promise<void>;

  /** Where the repository forbids us to open one, says why and gives a link with which a person can. */
  createPull(pull: NewPull): Promise<Created | { refused: string; openUrl: string }>;
  updatePull(number: number, text: { title: string; body: string }): Promise<void>;
  /** Returns why it was not enabled, if it was not. */
  enableAutoMerge(number: number, method?: 'squash' | 'merge' | 'rebase'): Promise<string | undefined>;
  /** Switches auto-merge off if it is our identity that switched it on. */
  withdrawAutoMerge(number: number): Promise<void>;
  /** Returns the new commit's SHA. No branch moves. */
  createCommit(commit: NewCommit): Promise<string>;

  setProjectFields(
    number: number,
    board: { owner: string; project: number },
    fields: Record<string, number>,
  ): Promise<void>;
  /** Writes nothing. It throws if `dispatch` is sure to be refused. */
  checkDispatch(workflow: string | undefined, read?: TrustedFiles['read']): Promise<void>;
  /** Starts our workflow on the default branch. `workflow` names its file if it is not the running one. */
  dispatch(start: {
    agent: string;
    number: number;
    handoff: Handoff;
    branch: string;
    workflow?: string | undefined;
  }): Promise<void>;
}

export type Forge = ForgeReader & ForgeWriter;

/** One identity, cut down to what each phase needs. A token is fetched when first used and renewed before it expires. */
export interface Forges {
  /** For Route and the status: reads, comments, reactions and labels. */
  control: Forge;
  /** For gathering and for the sandbox. */
  reader(role: string): ForgeReader;
  /** For publishing. `repos` are the other repositories that the run may file issues in. */
  writer(role: string, repos?: string[]): Forge;
}
