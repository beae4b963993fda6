import type { Actor } from './access.js';
import type { Entity } from './event.js';
import type { Watermark } from './request.js';
import type { Comment, Review } from './thread.js';

/** Something that a person or bot did, and that could be taken as a request for an agent. Times are ISO. */
export interface Act {
  /** Unique within its issue or pull request. */
  key: string;
  createdAt: string;
  revisedAt: string;
  /** Whoever had the last hand in it. Undefined for an account that is gone. */
  actor: Actor | undefined;
}

/** An issue or pull request with all that was done to it, by anyone. No list in it is cut short. */
export interface History extends Entity {
  source: { system: 'github' | 'gitlab' | 'jira'; host: string; repository: string; repositoryId: string };
  /** The forge's own id for it, which survives a renaming. */
  sourceId: string;
  /** What people call it, such as `#12`. */
  key: string;
  title: string;
  titledBy: Actor | undefined;
  assignees: string[];
  draft: boolean;
  createdAt: string;
  updatedAt: string;
  body: Act & { body: string };
  /** Ours too, since they hold the receipts. */
  comments: (Act & Comment)[];
  lineComments: (Act & Comment)[];
  reviews: (Act & Pick<Review, 'body' | 'state'>)[];
  /** The latest application of each label that it has now. */
  labelings: (Act & { label: string })[];
}

/** What to list of one kind. A source may give more than this, never less. */
export interface Wanted {
  kind: Entity['kind'];
  states: Entity['state'][];
  /** Only those with at least one of these labels. */
  anyLabel: string[] | undefined;
}

/** One that was listed, but whose history could not be read whole. */
export interface Unresolved {
  number: number;
  error: Error;
}

export interface PollSource {
  /** Throws, perhaps midway, if a page cannot be read: it never just ends early. */
  list(wanted: Wanted[]): AsyncIterable<History | Unresolved>;
  /** Throws unless all of it could be read. */
  resolve(number: number): Promise<History>;
}

/** What became of an agent's runs on one issue or pull request. It is kept in the agent's state. */
export interface RunReceipt extends Watermark {
  at: string;
  outcome: 'success' | 'failure' | 'skipped' | 'cancelled';
  /** Runs in a row that did not succeed, and the newest activity that the last run saw. */
  failures: number;
  tried: string;
  /** The successful runs that a poll started, and when a poll last started any. */
  polled: number;
  polled_at?: string | undefined;
  head_sha?: string | undefined;
  run_url?: string | undefined;
}

/** Says, for the audit record, who is polling. It throws unless that is the repository's own scheduled job. */
export type OriginCheck = (
  target: Pick<History['source'], 'repository' | 'repositoryId'> & { branch: string },
) => Promise<Record<string, unknown>>;

/** The part of a history that one agent may notice, and how much of that it has handled. */
export interface Sight extends Pick<History, 'comments' | 'lineComments' | 'reviews' | 'labelings'> {
  agent: string;
  history: History;
  title: string | undefined;
  body: History['body'] | undefined;
  receipt?: RunReceipt;
  handled: Watermark;
  /** The author, if only `public` makes what they wrote count. */
  outsider: string | undefined;
}
