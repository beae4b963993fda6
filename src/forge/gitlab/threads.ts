import { mapInTurns } from '../../domain/in-turns.js';
import type { Label } from '../../domain/labels.js';
import type { Repository, Revision, Thread } from '../../domain/thread.js';
import type { Surroundings } from '../forge.js';
import type { Client } from './client.js';
import { sortNotes } from './conversation.js';
import { DESCRIBED, RETITLED } from './history.js';
import {
  changedSince,
  closersOf,
  closingPulls,
  issuesClosedBy,
  NOT_CONFIDENTIAL,
  toSubject,
} from './listings.js';
import { readNotes, type Note } from './notes.js';
import { pathOf } from './numbers.js';
import { isMergeRequest, numberOfItem, toActor, type Issue, type Item } from './shapes.js';

export async function labelsOf(client: Client): Promise<Label[]> {
  const labels = await client.list<{ name: string; description: string | null }>('labels');
  return labels.map(({ name, description }) => ({ name, description: description ?? '' }));
}

async function repositoryOf(client: Client): Promise<Repository> {
  const [{ default_branch, visibility }, labels] = await Promise.all([client.project(), labelsOf(client)]);
  return { defaultBranch: default_branch ?? '', isPublic: visibility !== 'private', labels };
}

async function toThread(client: Client, item: Item, repository: Repository): Promise<Thread> {
  const number = numberOfItem(item);
  const isPull = isMergeRequest(item);
  const [self, { pull, ...listing }, notes, closers, closes] = await Promise.all([
    client.self(),
    toSubject(client, item),
    readNotes(client, number),
    isPull ? [] : closingPulls(client, number),
    isPull ? issuesClosedBy(client, number) : [],
  ]);
  const { comments, reviews, lineThreads } = sortNotes(number, notes);
  return {
    ...listing,
    provenance: { publishedAt: item.created_at, revisions: notes.flatMap(revisionIn) },
    repository,
    assignees: item.assignees.map((user) => toActor(user, self)),
    comments,
    closedBy: closers,
    pull: pull && { ...pull, draft: isPull && item.draft, reviews, lineThreads, closes },
  };
}

/** GitLab's own notes say who changed a title or description, but not reliably what it was before. */
function revisionIn({ system, body, createdAt: at, author: by }: Note): Revision[] {
  if (system && DESCRIBED.test(body)) return [{ field: 'body', at, by }];
  return system && RETITLED.test(body) ? [{ field: 'title', at, by }] : [];
}

export async function thread(client: Client, number: number): Promise<Thread> {
  const [item, repository] = await Promise.all([client.get<Item>(pathOf(number)), repositoryOf(client)]);
  return toThread(client, item, repository);
}

export async function* openIssues(client: Client): AsyncGenerator<Thread> {
  const [issues, repository] = await Promise.all([
    client.list<Issue>('issues', { ...NOT_CONFIDENTIAL, state: 'opened', sort: 'asc' }),
    repositoryOf(client),
  ]);
  for (const issue of issues) yield await toThread(client, issue, repository);
}

export async function surroundings(client: Client, number: number, since: Date): Promise<Surroundings> {
  const [own, changed] = await Promise.all([thread(client, number), changedSince(client, since)]);
  const issues = own.pull?.closes.map((issue) => issue.number) ?? [number];
  const closers = await mapInTurns(issues, (issue) => closersOf(client, issue));
  const talksOf = (numbers: number[]) =>
    mapInTurns(
      [...new Set(numbers)].filter((other) => other !== number),
      async (other) => {
        const notes = await readNotes(client, other);
        return { ...sortNotes(other, notes), number: other, revisions: notes.flatMap(revisionIn) };
      },
    );
  const [linked, recent] = await Promise.all([
    talksOf([...issues, ...closers.flat().map(numberOfItem)]),
    talksOf(changed.map(numberOfItem)),
  ]);
  const closes = (own.pull?.closes ?? []).map((issue) => {
    const { revisions = [] } = linked.find((other) => other.number === issue.number) ?? {};
    return { ...issue, provenance: issue.provenance && { ...issue.provenance, revisions } };
  });
  return { thread: { ...own, pull: own.pull && { ...own.pull, closes } }, linked, recent };
}
