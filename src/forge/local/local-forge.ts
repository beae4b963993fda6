import { basename } from 'node:path';
import type { Access, Actor } from '../../domain/access.js';
import { sameName } from '../../domain/names.js';
import type { Branches, CiRun, Comment, Listing, Thread } from '../../domain/thread.js';
import type { Git, Remote } from '../../git/git.js';
import type { BoardAccess } from '../board.js';
import {
  ForgeError,
  type Backlog,
  type Created,
  type Forge,
  type Forges,
  type NewCommit,
  type NewPull,
  type Subject,
  type Surroundings,
  type TrustedFiles,
} from '../forge.js';
import { localBoard, type LocalRun } from './board.js';
import { Checkout, COMMITTER } from './checkout.js';
import { BOT, later, LocalThreads, type Draft, type Entry } from './threads.js';

export type Dispatch = Parameters<Forge['dispatch']>[0];

const CLOSING_KEYWORD = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +#(\d+)\b/gi;

/** A forge with no account and no network: git is a checkout on disk, and everything else is in memory. */
export class LocalForge extends LocalThreads implements Forge {
  readonly firesEvents = false;
  readonly api = undefined;
  /** The one person there is. */
  readonly user: Actor = { login: 'you', bot: false };
  /** Hand-offs, for the caller to take and run. */
  readonly dispatched: Dispatch[] = [];
  readonly forges: Forges = { control: this, reader: () => this, writer: () => this };
  private readonly runs: (LocalRun & { createdAt: string })[] = [];

  private constructor(
    private readonly checkout: Checkout,
    repo: string,
    readonly defaultBranch: string,
  ) {
    super(repo);
  }

  /** `git` may be anywhere inside the checkout. */
  static async open(git: Git, options: { repo?: string; defaultBranch?: string } = {}): Promise<LocalForge> {
    const checkout = await Checkout.find(git);
    const name = basename(checkout.git.directory).replace(/[^\w.-]+/g, '-');
    const defaultBranch = options.defaultBranch ?? (await checkout.defaultBranch());
    return new LocalForge(checkout, options.repo ?? `local/${name}`, defaultBranch);
  }

  openIssue(issue: Draft): Created {
    return this.add(issue, this.user);
  }

  comment(number: number, body: string): Comment {
    return this.addComment(number, body, this.user);
  }

  /** `head` and `base` are branches or commits: by default, what is checked out against the default branch. */
  async openPull({ head, base, ...draft }: Draft & { head?: string; base?: string }): Promise<Created> {
    const headRef = head ?? (await this.checkout.currentBranch()) ?? (await this.checkout.commitOf('HEAD'));
    return this.add(draft, this.user, await this.branches(headRef, base ?? this.defaultBranch));
  }

  /** Records the merge and closes the linked issues. No branch moves. */
  async merge(number: number): Promise<void> {
    const entry = await this.current(number);
    entry.listing.state = 'merged';
    for (const issue of this.issuesClosedBy(entry)) issue.state = 'closed';
  }

  addCheckRun(run: LocalRun): void {
    this.runs.push({ ...run, createdAt: new Date().toISOString() });
  }

  board(): Promise<BoardAccess> {
    return Promise.resolve(localBoard(this, { entries: this.entries, runs: this.runs }));
  }

  remote(): Promise<Remote> {
    return Promise.resolve({ url: this.checkout.git.directory });
  }

  /** The head's SHA as last read, since a ref would have to be written into the user's repository. */
  pullRef(number: number): string {
    return this.entry(number).branches?.headSha ?? '';
  }

  async trustedFiles(): Promise<TrustedFiles> {
    const sha = await this.checkout.commitOf(this.defaultBranch);
    const read = (path: string) => this.checkout.readFile(sha, path);
    return { sha, branch: this.defaultBranch, self: [BOT.login], dispatcher: BOT.login, read };
  }

  access(login: string): Promise<Access> {
    return Promise.resolve(sameName(login, this.user.login) ? 'admin' : 'none');
  }

  async subject(number: number): Promise<Subject> {
    const { listing, branches } = await this.current(number);
    return structuredClone({ ...listing, pull: branches });
  }

  async closingPulls(number: number): Promise<(Listing & Branches)[]> {
    const issue = this.entry(number).listing;
    const closing = [];
    for (const entry of this.entries) {
      if (entry.listing.state !== 'open' || !this.issuesClosedBy(entry).includes(issue)) continue;
      const { listing, branches } = await this.current(entry.listing.number);
      if (branches) closing.push({ ...listing, ...branches });
    }
    return structuredClone(closing);
  }

  /** Nothing here outlives the process, so there is no earlier spend to find. */
  async surroundings(number: number): Promise<Surroundings> {
    return { thread: await this.thread(number), linked: [], recent: [] };
  }

  async thread(number: number): Promise<Thread> {
    const closedBy = await this.closingPulls(number);
    const entry = await this.current(number);
    const { listing, assignees, comments, branches, reviews, lineThreads } = entry;
    const repository = { defaultBranch: this.defaultBranch, isPublic: false, labels: this.labels };
    const pull = branches && {
      ...branches,
      draft: entry.draft ?? false,
      reviews,
      lineThreads,
      closes: this.issuesClosedBy(entry),
    };
    return structuredClone({ ...listing, repository, assignees, comments, closedBy, pull });
  }

  discussions(): Promise<Thread[]> {
    return Promise.all(this.entries.map(({ listing }) => this.thread(listing.number)));
  }

  backlog(words: string[], repo = this.repo): Promise<Backlog> {
    const listings = this.newestFirst(repo);
    const matches = ({ title, body }: Listing) =>
      words.filter((word) => `${title}\n${body}`.toLowerCase().includes(word.toLowerCase())).length;
    return Promise.resolve({
      recent: listings.filter(({ kind }) => kind === 'issue'),
      similar: listings.filter(matches).sort((one, other) => matches(other) - matches(one)),
    });
  }

  filedIssues(repo: string): Promise<Listing[]> {
    return Promise.resolve(this.newestFirst(repo).filter(({ kind, ours }) => kind === 'issue' && ours));
  }

  async *openIssues(): AsyncGenerator<Thread> {
    const open = this.newestFirst(this.repo).filter(
      ({ kind, state }) => kind === 'issue' && state === 'open',
    );
    for (const { number } of open.reverse()) yield await this.thread(number);
  }

  async openPullOn(branch: string): Promise<Subject | undefined> {
    const entry = this.entries.find(
      ({ listing, branches }) => listing.state === 'open' && branches?.headRef === branch,
    );
    return entry && this.subject(entry.listing.number);
  }

  ciRuns(): Promise<CiRun[]> {
    return Promise.resolve([]);
  }

  failedJobLogs(): Promise<[]> {
    return Promise.resolve([]);
  }

  /** Local runs happen one after another, so any other has ended. */
  runHasEnded(): Promise<boolean> {
    return Promise.resolve(true);
  }

  forkPull(): Promise<undefined> {
    return Promise.resolve(undefined);
  }

  checkDispatch(): Promise<void> {
    return Promise.resolve();
  }

  runThatSaved(): Promise<number> {
    return Promise.reject(
      new ForgeError('not-found', 'A local run has no artifacts.', 'Use `fullsend publish`.'),
    );
  }

  requiresSignedCommits(): Promise<boolean> {
    return Promise.resolve(false);
  }

  committer(): Promise<{ name: string; email: string }> {
    return Promise.resolve(COMMITTER);
  }

  async createPull({ branch, base, title, body, draft }: NewPull): Promise<Created> {
    if (await this.openPullOn(branch))
      throw new ForgeError('rejected', `${branch} already has an open pull request.`, 'Update that one.');
    const created = this.add({ title, body }, BOT, await this.branches(branch, base));
    this.entry(created.number).draft = draft ?? false;
    return created;
  }

  withdrawAutoMerge(): Promise<void> {
    return Promise.resolve();
  }

  enableAutoMerge(): Promise<string> {
    return Promise.resolve('A local run never merges.');
  }

  createCommit(commit: NewCommit): Promise<string> {
    return this.checkout.createCommit(commit);
  }

  setProjectFields(): Promise<void> {
    return Promise.reject(
      new ForgeError('rejected', 'A local run has no project board.', 'Run on GitHub to fill one in.'),
    );
  }

  dispatch(start: Dispatch): Promise<void> {
    return later(() => void this.dispatched.push(start));
  }

  /** An open pull request follows its branches; a closed one stays as it was last seen. */
  private async current(number: number): Promise<Entry> {
    const entry = this.entry(number);
    if (entry.branches && entry.listing.state === 'open')
      entry.branches = await this.branches(entry.branches.headRef, entry.branches.baseRef);
    return entry;
  }

  private async branches(headRef: string, baseRef: string): Promise<Branches> {
    const [headSha, baseSha] = await Promise.all([
      this.checkout.commitOf(headRef),
      this.checkout.commitOf(baseRef),
    ]);
    return { fork: false, headRepo: this.repo, headRef, headSha, baseRef, baseSha };
  }

  private issuesClosedBy({ listing }: Entry): Listing[] {
    if (listing.kind !== 'pull') return [];
    const numbers = [...listing.body.matchAll(CLOSING_KEYWORD)].map(([, number]) => Number(number));
    return this.entries
      .map((entry) => entry.listing)
      .filter(({ kind, number }) => kind === 'issue' && numbers.includes(number));
  }

  private newestFirst(repo: string): Listing[] {
    const listings = this.entries
      .map(({ listing }) => listing)
      .filter((listing) => sameName(listing.repo, repo));
    return structuredClone(listings).reverse();
  }
}
