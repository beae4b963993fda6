import { setTimeout as sleep } from 'node:timers/promises';
import type { Branches, Listing } from '../../domain/thread.js';
import type { Backlog, Subject } from '../forge.js';
import type { Client } from './client.js';
import { COLLECTIONS, numberOf, pathOf } from './numbers.js';
import { isMergeRequest, toListing, type Issue, type Item, type MergeRequest } from './shapes.js';

/** What agents read may end up in a public comment or merge request. */
export const NOT_CONFIDENTIAL = { confidential: 'false' };

const MOST_WORDS = 4;
const MOST_SIMILAR = 20;
const MOST_RECENT = 100;
const PAUSES_MS = [500, 1500, 3000, 10_000, 30_000];
const PREPARED_WITHIN_MS = 5 * 60_000;

async function listingsOf(client: Client, items: Item[]): Promise<Listing[]> {
  const self = await client.self();
  return items.map((item) => toListing(item, client.repo, self));
}

export async function toSubject(client: Client, item: Item): Promise<Subject> {
  const pull = isMergeRequest(item) ? await branchesOf(client, item) : undefined;
  return { ...toListing(item, client.repo, await client.self()), pull };
}

export async function subject(client: Client, number: number): Promise<Subject> {
  return toSubject(client, await client.get(pathOf(number)));
}

export async function tipOf(client: Client, branch: string): Promise<string> {
  const path = `repository/branches/${encodeURIComponent(branch)}`;
  return (await client.get<{ commit: { id: string } }>(path)).commit.id;
}

/** GitLab works out a new merge request's commits in the background, and names none until then. */
async function prepared(client: Client, listed: MergeRequest): Promise<MergeRequest> {
  const read = () => client.get<MergeRequest>(pathOf(numberOf('pull', listed.iid)));
  let item = 'diff_refs' in listed ? listed : await read();
  for (const pause of PAUSES_MS) {
    if (item.sha || Date.now() - Date.parse(item.created_at) > PREPARED_WITHIN_MS) break;
    await sleep(pause);
    item = await read();
  }
  return item;
}

async function branchesOf(client: Client, listed: MergeRequest): Promise<Branches> {
  const item = await prepared(client, listed);
  const fork = item.source_project_id !== item.project_id;
  return {
    fork,
    headRepo: fork ? undefined : client.repo,
    headRef: item.source_branch,
    headSha: item.sha ?? '',
    baseRef: item.target_branch,
    baseSha: item.diff_refs?.start_sha ?? (await tipOf(client, item.target_branch)),
  };
}

/** Those of this project only, since a number means nothing elsewhere. */
async function linked<Linked extends Item>(client: Client, path: string): Promise<Linked[]> {
  const [{ id }, items] = await Promise.all([client.project(), client.list<Linked>(path)]);
  return items.filter(({ project_id, confidential }) => project_id === id && !confidential);
}

export function closersOf(client: Client, issue: number): Promise<MergeRequest[]> {
  return linked(client, `${pathOf(issue)}/closed_by`);
}

export async function issuesClosedBy(client: Client, pull: number): Promise<Listing[]> {
  return listingsOf(client, await linked(client, `${pathOf(pull)}/closes_issues`));
}

export async function closingPulls(client: Client, issue: number): Promise<(Listing & Branches)[]> {
  const [self, closers] = await Promise.all([client.self(), closersOf(client, issue)]);
  return Promise.all(
    closers
      .filter(({ state }) => state === 'opened')
      .map(async (item) => ({ ...toListing(item, client.repo, self), ...(await branchesOf(client, item)) })),
  );
}

export async function openPullOn(client: Client, branch: string): Promise<Subject | undefined> {
  const items = await client.list<MergeRequest>('merge_requests', { source_branch: branch, state: 'opened' });
  // Anyone can give a branch in their fork the same name.
  const own = items.find(({ source_project_id, project_id }) => source_project_id === project_id);
  return own && toSubject(client, own);
}

/** GitLab's search wants every word to match, so each is asked for alone and the hits are counted. */
export async function backlog(client: Client, words: string[]): Promise<Backlog> {
  const searches = words
    .slice(0, MOST_WORDS)
    .flatMap((search) =>
      Object.values(COLLECTIONS).map((path) =>
        client.list<Item>(path, { ...NOT_CONFIDENTIAL, search }, MOST_SIMILAR),
      ),
    );
  const [recent, hits] = await Promise.all([
    client.list<Issue>('issues', NOT_CONFIDENTIAL, MOST_RECENT),
    Promise.all(searches).then((found) => listingsOf(client, found.flat())),
  ]);
  const countOf = ({ number }: Listing) => hits.filter((hit) => hit.number === number).length;
  const similar = [...new Map(hits.map((hit) => [hit.number, hit])).values()];
  return {
    recent: await listingsOf(client, recent),
    similar: similar.sort((one, other) => countOf(other) - countOf(one)).slice(0, MOST_SIMILAR),
  };
}

export async function filedIssues(client: Client): Promise<Listing[]> {
  const query = { ...NOT_CONFIDENTIAL, author_id: String((await client.self()).id) };
  return listingsOf(client, await client.list<Issue>('issues', query, MOST_RECENT));
}

export async function changedSince(client: Client, since: Date): Promise<Item[]> {
  // By age, an order that no change disturbs between two pages.
  const query = { ...NOT_CONFIDENTIAL, updated_after: since.toISOString(), sort: 'asc' };
  return (await Promise.all(Object.values(COLLECTIONS).map((path) => client.list<Item>(path, query)))).flat();
}
