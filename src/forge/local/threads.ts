import type { Actor } from '../../domain/access.js';
import type { Label } from '../../domain/labels.js';
import { includesName, sameName } from '../../domain/names.js';
import {
  REVIEW_STATES,
  type Branches,
  type Comment,
  type LineThread,
  type Listing,
  type Review,
} from '../../domain/thread.js';
import {
  ForgeError,
  type Created,
  type ForgeWriter,
  type NewReview,
  type Reaction,
  type ReactionTarget,
} from '../forge.js';

export const BOT: Actor = { login: 'fullsend[bot]', bot: true };

export interface Entry {
  listing: Listing;
  assignees: Actor[];
  comments: Comment[];
  branches?: Branches;
  draft?: boolean;
  reviews: Review[];
  lineThreads: LineThread[];
}

export interface Draft {
  title: string;
  body?: string;
  labels?: string[];
  repo?: string;
}

type Given<Method extends keyof ForgeWriter> = Parameters<ForgeWriter[Method]>[0];

/** The conversations of a forge that exists only in memory, and every write to them. */
export class LocalThreads {
  readonly reactions = new Map<number, ReactionTarget & { reaction: Reaction }>();
  protected readonly entries: Entry[] = [];
  protected readonly labels: Label[] = [];
  private lastId = 0;

  constructor(readonly repo: string) {}

  createComment(number: number, body: string): Promise<Comment> {
    return later(() => this.addComment(number, body, BOT));
  }

  updateComment(id: number, body: string): Promise<void> {
    return later(() => {
      const comment = this.entries.flatMap((entry) => entry.comments).find((comment) => comment.id === id);
      found(comment, `comment ${id}`).body = body;
    });
  }

  deleteComment(id: number): Promise<void> {
    return later(() => {
      for (const entry of this.entries)
        entry.comments = entry.comments.filter((comment) => comment.id !== id);
    });
  }

  react({ number, commentId }: ReactionTarget, reaction: Reaction): Promise<number> {
    return later(() => {
      for (const [id, given] of this.reactions)
        if (given.number === number && given.commentId === commentId && given.reaction === reaction)
          return id;
      this.reactions.set(++this.lastId, { number, commentId, reaction });
      return this.lastId;
    });
  }

  unreact(_: ReactionTarget, id: number): Promise<void> {
    return later(() => void this.reactions.delete(id));
  }

  createLabel({ name, description }: Given<'createLabel'>): Promise<void> {
    return later(() => void this.label(name, description));
  }

  addLabels(number: number, names: string[]): Promise<void> {
    return later(() => this.attachLabels(this.entry(number).listing, names));
  }

  removeLabel(number: number, name: string): Promise<void> {
    return later(() => {
      const { listing } = this.entry(number);
      listing.labels = listing.labels.filter((label) => !sameName(label, name));
    });
  }

  close({ number }: { number: number }): Promise<void> {
    return later(() => {
      const { listing } = this.entry(number);
      if (listing.state === 'open') listing.state = 'closed';
    });
  }

  assign(number: number, login: string): Promise<void> {
    return later(() => {
      const { assignees } = this.entry(number);
      if (!assignees.some((actor) => sameName(actor.login, login))) assignees.push({ login, bot: false });
    });
  }

  createIssue(issue: Given<'createIssue'>): Promise<Created> {
    return later(() => this.add(issue, BOT));
  }

  updatePull(number: number, { title, body }: { title: string; body: string }): Promise<void> {
    return later(() => void Object.assign(this.entry(number).listing, { title, body }));
  }

  createReview(number: number, { verdict, sha, body, comments }: NewReview): Promise<void> {
    return later(() => {
      const { listing, reviews, lineThreads } = this.entry(number);
      const state = REVIEW_STATES[verdict];
      reviews.push({
        id: `review-${++this.lastId}`,
        author: BOT,
        ours: true,
        state,
        body,
        sha,
        hidden: false,
      });
      for (const { path, line, body } of comments) {
        const comment = this.newComment(listing, body, BOT);
        lineThreads.push({ id: `thread-${comment.id}`, path, line, resolved: false, comments: [comment] });
      }
    });
  }

  retireReviews({ dismiss, hide }: Given<'retireReviews'>): Promise<void> {
    return later(() => {
      for (const review of this.entries.flatMap((entry) => entry.reviews)) {
        if (dismiss.includes(review.id)) review.state = 'dismissed';
        if (hide.includes(review.id)) review.hidden = true;
      }
    });
  }

  answerThreads(answers: Given<'answerThreads'>): Promise<void> {
    return later(() => {
      for (const { threadId, body, resolve } of answers) {
        const isWanted = ({ id }: LineThread) => id === threadId;
        const entry = found(
          this.entries.find(({ lineThreads }) => lineThreads.some(isWanted)),
          `line thread ${threadId}`,
        );
        for (const thread of entry.lineThreads.filter(isWanted)) {
          if (body) thread.comments.push(this.newComment(entry.listing, body, BOT));
          thread.resolved ||= resolve;
        }
      }
    });
  }

  protected entry(number: number): Entry {
    return found(this.entries[number - 1], `issue or pull request #${number}`);
  }

  protected add(
    { title, body = '', labels = [], repo = this.repo }: Draft,
    author: Actor,
    branches?: Branches,
  ) {
    const number = this.entries.length + 1;
    const url = `local://${repo}/${branches ? 'pull' : 'issues'}/${number}`;
    const kind = branches ? 'pull' : 'issue';
    const ours = author === BOT;
    const listing: Listing = {
      repo,
      number,
      url,
      kind,
      state: 'open',
      title,
      body,
      labels: [],
      author,
      ours,
    };
    this.attachLabels(listing, labels);
    this.entries.push({ listing, branches, assignees: [], comments: [], reviews: [], lineThreads: [] });
    return { number, url };
  }

  protected addComment(number: number, body: string, author: Actor): Comment {
    const { listing, comments } = this.entry(number);
    const comment = this.newComment(listing, body, author);
    comments.push(comment);
    return { ...comment };
  }

  private newComment({ url }: Listing, body: string, author: Actor): Comment {
    const id = ++this.lastId;
    const createdAt = new Date().toISOString();
    return { id, url: `${url}#comment-${id}`, body, createdAt, author, ours: author === BOT };
  }

  private attachLabels(listing: Listing, names: string[]): void {
    for (const name of names)
      if (!includesName(listing.labels, name)) listing.labels.push(this.label(name, '').name);
  }

  /** The label of that name in any letter case, made if there is none. */
  private label(name: string, description: string): Label {
    const label = this.labels.find((known) => sameName(known.name, name)) ?? { name, description };
    if (!this.labels.includes(label)) this.labels.push(label);
    return label;
  }
}

/** Memory answers at once, but callers expect a failure to arrive as a rejection. */
export function later<T>(work: () => T): Promise<T> {
  return Promise.resolve().then(work);
}

function found<T>(thing: T | undefined, name: string): T {
  if (thing !== undefined) return thing;
  throw new ForgeError('not-found', `There is no ${name} in this local run.`, 'Check the number.');
}
