import type { Dispatch, ForgeEvent } from '../domain/event.js';
import type { Listing, Repository, Thread } from '../domain/thread.js';
import type { Backlog, Created, Subject } from '../forge/forge.js';
import { readActivity } from '../forge/jira/activity.js';
import { commentWrites, readComments } from '../forge/jira/comments.js';
import { createIssue, latest, readIssue, similar, type Issue } from '../forge/jira/issues.js';
import type { Marked } from '../forge/jira/markers.js';
import { splitHistory } from '../state/history.js';
import { splitMarkers, withMarkers } from '../state/markers.js';
import type { Tracker } from './open.js';

/** The repository in which the issue's work is done. */
interface Home extends Omit<Repository, 'labels'> {
  repo: string;
  url: string;
}

interface PullText {
  title: string;
  body: string;
}

/** One tracker's issue and its neighbours, in the forge's terms. */
export class Desk {
  /** The only addresses that our text links to. */
  private readonly ownUrls: string[];
  private readonly seen = new Map<number, Issue>();
  private recent: Promise<(Listing & Issue)[]> | undefined;

  constructor(
    readonly tracker: Tracker,
    private readonly number: number,
    private readonly home: Home,
  ) {
    this.ownUrls = [`${home.url}/`, `${tracker.jira.baseUrl}/browse/`];
  }

  /** What a poll's dispatch points at, read afresh: the dispatch itself proves nothing. */
  async resolve({ handoff }: Dispatch): Promise<ForgeEvent> {
    const { jira, counts } = this.tracker;
    const issue = await this.own();
    const happenings = await readActivity(jira, issue, await readComments(jira, issue));
    const found = happenings.find(({ key }) => key === handoff?.key)?.event;
    if (found && (await counts(found))) return found;
    return {
      kind: 'ignored',
      reason: `What the poll found on ${issue.key} has been withdrawn, or no longer counts.`,
    };
  }

  async subject(number: number): Promise<Subject & Issue> {
    return { ...this.listed(await readIssue(this.tracker.jira, number)), pull: undefined };
  }

  async thread(number: number): Promise<Thread> {
    const [issue, recent] = await Promise.all([this.subject(number), this.latest()]);
    const { defaultBranch, isPublic } = this.home;
    // Jira keeps no list of a project's labels.
    const names = new Set([issue, ...recent].flatMap(({ labels }) => labels));
    const labels = [...names].map((name) => ({ name, color: '', description: '' }));
    return {
      ...issue,
      comments: await readComments(this.tracker.jira, issue),
      repository: { defaultBranch, isPublic, labels },
      publicName: issue.key,
      closedBy: [],
      pull: undefined,
    };
  }

  async backlog(words: string[]): Promise<Backlog> {
    const [own, recent, found] = await Promise.all([
      this.own(),
      this.latest(),
      similar(this.tracker.jira, words),
    ]);
    return { recent: this.sharedWith(own, recent), similar: this.sharedWith(own, found) };
  }

  async filed(): Promise<Listing[]> {
    const filed = latest(this.tracker.jira, 'creator = currentUser()');
    return this.sharedWith(...(await Promise.all([this.own(), filed])));
  }

  async file(draft: Marked & Pick<Issue, 'title' | 'labels'>): Promise<Created> {
    const { level } = await this.own();
    return createIssue(this.tracker.jira, { ...draft, level }, this.ownUrls);
  }

  async comments(): Promise<ReturnType<typeof commentWrites>> {
    return commentWrites(this.tracker.jira, await this.own(), this.ownUrls);
  }

  /** A body without its earlier versions, for which a Jira comment has no room. */
  marked(body: string): Marked {
    const { markers, rest } = splitMarkers(body);
    return { hidden: withMarkers(markers, ''), text: this.withKeys(splitHistory(rest).current) };
  }

  /** The closing line becomes a link, so that it names nothing on the forge. */
  async forPull({ title, body }: PullText): Promise<PullText> {
    const { key, url } = await this.own();
    const linked = body.replace(new RegExp(`#${this.number}$`), () => `[${key}](${url})`);
    return { title: this.withKeys(title), body: this.withKeys(linked) };
  }

  /** An agent may repeat what it reads, so it gets no issue that is hidden from this one's readers. */
  private sharedWith(own: Issue, issues: Issue[]): Listing[] {
    const shared = issues.filter(({ level }) => level === undefined || level === own.level);
    return shared.map((issue) => this.listed(issue));
  }

  private withKeys(text: string): string {
    return text.replace(/#(\d{10})\b/g, (written, number) => this.seen.get(Number(number))?.key ?? written);
  }

  private async own(): Promise<Issue> {
    return this.seen.get(this.number) ?? this.subject(this.number);
  }

  private latest(): Promise<(Listing & Issue)[]> {
    return (this.recent ??= latest(this.tracker.jira).then((issues) =>
      issues.map((one) => this.listed(one)),
    ));
  }

  private listed(issue: Issue): Listing & Issue {
    this.seen.set(issue.number, issue);
    return { ...issue, repo: this.home.repo };
  }
}
