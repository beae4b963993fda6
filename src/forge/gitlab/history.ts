import type { History, PollSource, Unresolved } from '../../domain/history.js';
import { includesName } from '../../domain/names.js';
import type { Listing } from '../../domain/thread.js';
import type { Client } from './client.js';
import { sortNotes } from './conversation.js';
import { NOT_CONFIDENTIAL, toSubject } from './listings.js';
import { readNotes, type Note } from './notes.js';
import { COLLECTIONS, pathOf, withReferences } from './numbers.js';
import { isMergeRequest, numberOfItem, toActor, type Item, type User } from './shapes.js';

interface LabelEvent {
  id: number;
  action: 'add' | 'remove';
  created_at: string;
  user: User | null;
  label: { name: string } | null;
}

export const DESCRIBED = /^changed the description/;
export const RETITLED = /^(<p>)?changed title from/;

/** A history, and all the notes that it was made from. */
export async function readHistory(
  client: Client,
  item: Item,
): Promise<History & Pick<Listing, 'closedAt'> & { notes: Note[] }> {
  const number = numberOfItem(item);
  const [self, project, subject, notes, labelEvents] = await Promise.all([
    client.self(),
    client.project(),
    toSubject(client, item),
    readNotes(client, number),
    client.list<LabelEvent>(`${pathOf(number)}/resource_label_events`),
  ]);
  const { comments, reviews, lineThreads } = sortNotes(number, notes);
  // Only GitLab's own notes tell who changed a description or a title.
  const lastRecord = (pattern: RegExp) => notes.findLast(({ system, body }) => system && pattern.test(body));
  const opened = { createdAt: item.created_at, actor: item.author ? subject.author : undefined };
  const described = lastRecord(DESCRIBED) ?? opened;
  const labelings = item.labels.flatMap((label) => {
    const added = labelEvents.findLast((event) => event.action === 'add' && event.label?.name === label);
    if (!added) return [];
    const { id, created_at: createdAt, user } = added;
    const actor = user ? toActor(user, self) : undefined;
    return { key: `label-${id}`, label, createdAt, revisedAt: createdAt, actor };
  });
  const { host } = new URL(client.webUrl);
  return {
    ...subject,
    source: { system: 'gitlab', host, repository: client.repo, repositoryId: String(project.id) },
    sourceId: String(item.id),
    key: withReferences(`#${number}`),
    titledBy: (lastRecord(RETITLED) ?? opened).actor,
    assignees: item.assignees.map(({ username }) => username),
    draft: isMergeRequest(item) && item.draft,
    createdAt: item.created_at,
    updatedAt: item.updated_at,
    body: {
      ...opened,
      key: 'body',
      body: subject.body,
      revisedAt: described.createdAt,
      actor: described.actor,
    },
    lineComments: lineThreads.flatMap((thread): Note[] => thread.comments),
    ...{ comments, reviews, labelings, notes },
  };
}

export function pollSource(client: Client): PollSource {
  return {
    async *list(wanted) {
      for (const { kind, states, anyLabel } of wanted) {
        const state = states.every((each) => each === 'open') ? 'opened' : 'all';
        const items = await client.list<Item>(COLLECTIONS[kind], { ...NOT_CONFIDENTIAL, state, sort: 'asc' });
        for (const item of items) {
          if (anyLabel && !anyLabel.some((label) => includesName(item.labels, label))) continue;
          yield await readHistory(client, item).catch((error: unknown): Unresolved => ({
            number: numberOfItem(item),
            error: error as Error,
          }));
        }
      }
    },
    resolve: async (number) => readHistory(client, await client.get(pathOf(number))),
  };
}
