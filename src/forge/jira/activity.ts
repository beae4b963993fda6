import type { Actor } from '../../domain/access.js';
import type { Activity, Change } from '../../domain/event.js';
import type { Fields } from '../../domain/fields.js';
import { asText } from '../../domain/json.js';
import type { Comment, Revision } from '../../domain/thread.js';
import { trackerId } from '../../domain/tracker-number.js';
import type { Jira } from './client.js';
import { pathOf, timeOf, type Issue } from './issues.js';
import { accountOf, actorOf, loginOf } from './people.js';

/** The event that a webhook would have brought. Its key is the same whenever it is read, and holds no text. */
export interface Happening {
  key: string;
  at: string;
  event: Activity;
}

interface Deed {
  key: string;
  at: string;
  actor: Actor;
  change: Change;
  type: 'issue' | 'comment' | 'changelog';
}

const TEXT_FIELDS = new Map<string, Revision['field']>([
  ['summary', 'title'],
  ['description', 'body'],
]);

/** All that others have done to an issue, oldest first. What we did ourselves was handed off at the time. */
export async function readActivity(jira: Jira, issue: Issue, comments: Comment[]): Promise<Happening[]> {
  const [self, changelog] = await Promise.all([
    jira.self(),
    jira.all(`${pathOf(issue.number)}/changelog`, 'values'),
  ]);
  const deeds: Deed[] = [
    { key: 'opened', at: issue.createdAt, actor: issue.author, change: { kind: 'opened' }, type: 'issue' },
    ...comments.map(({ id, body, author, createdAt }): Deed => {
      const change = { kind: 'comment_added', id, body } as const;
      return { key: `comment-${id}`, at: createdAt, actor: author, change, type: 'comment' };
    }),
    ...changelog.flatMap((entry) => deedsOf(entry, self)),
  ];
  return deeds
    .filter(({ actor, change }) => actor.login !== loginOf(self) && stillHolds(change, issue))
    .sort((one, other) => Date.parse(one.at) - Date.parse(other.at))
    .map((deed) => happeningOf(deed, issue));
}

/** The changes to an issue's title and description, oldest first. An earlier description is in Jira's wiki markup. */
export async function readRevisions(jira: Jira, number: number): Promise<Revision[]> {
  const [self, changelog] = await Promise.all([
    jira.self(),
    jira.all(`${pathOf(number)}/changelog`, 'values'),
  ]);
  return changelog.flatMap((entry) =>
    entry
      .at('items')
      .items()
      .flatMap((item): Revision[] => {
        const field = TEXT_FIELDS.get(fieldOf(item));
        const [at, by] = [timeOf(entry.at('created')), actorOf(entry.optional('author'), self)];
        return field ? [{ field, at, by, before: asText(item.at('fromString').raw()) ?? '' }] : [];
      }),
  );
}

/** A label that has been taken off again asks for nothing. */
function stillHolds(change: Change, { labels }: Issue): boolean {
  return change.kind !== 'label_changed' || labels.includes(change.label) === (change.action === 'added');
}

function happeningOf({ at, actor, change, type, ...deed }: Deed, issue: Issue): Happening {
  const { number, url, kind, state, author, labels } = issue;
  const key = `jira-${deed.key}`;
  const event: Activity = {
    kind: 'activity',
    source: { system: 'jira', type, action: type === 'changelog' ? 'updated' : 'created' },
    actor,
    entity: { number, url, kind, state, author, labels, pull: undefined },
    change,
    at,
    handoff: { event: { kind: 'poll' }, key },
    native: { id: trackerId(number), key: issue.key, actor: accountOf(actor.login) ?? '' },
  };
  return { key, at, event };
}

function deedsOf(entry: Fields, self: string): Deed[] {
  return entry
    .at('items')
    .items()
    .flatMap(changesOf)
    .map((change, index) => ({
      key: `change-${entry.at('id').text()}-${index}`,
      at: timeOf(entry.at('created')),
      actor: actorOf(entry.optional('author'), self),
      change,
      type: 'changelog',
    }));
}

/** Not every entry has an id. A custom field may bear any name, but Jira's own are named by their ids. */
function fieldOf(item: Fields): string {
  const name = item.at('fieldtype').raw() === 'jira' ? item.optional('field') : undefined;
  return (item.optional('fieldId') ?? name)?.text() ?? '';
}

function changesOf(item: Fields): Change[] {
  const field = fieldOf(item);
  if (TEXT_FIELDS.has(field)) return [{ kind: 'edited' }];
  const [before = [], after = []] = ['fromString', 'toString'].map((side) =>
    asText(item.at(side).raw())?.split(' '),
  );
  if (field === 'resolution') return [{ kind: after.length > 0 ? 'closed' : 'reopened' }];
  if (field !== 'labels') return [];
  return [...new Set([...before, ...after])]
    .filter((label) => before.includes(label) !== after.includes(label))
    .map((label) => ({ kind: 'label_changed', label, action: after.includes(label) ? 'added' : 'removed' }));
}
