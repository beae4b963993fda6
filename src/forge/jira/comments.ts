import type { Fields } from '../../domain/fields.js';
import type { Comment } from '../../domain/thread.js';
import { whenMissing } from '../failures.js';
import type { Jira } from './client.js';
import { fromAdf } from './from-adf.js';
import { pathOf, search, timeOf, type Issue } from './issues.js';
import { hiddenIn, MARKERS_PROPERTY, markersProperty, type Marked } from './markers.js';
import { actorOf } from './people.js';
import { toAdf } from './to-adf.js';

type Place = Pick<Issue, 'number' | 'url'>;

/** The most ids that `comment/list` takes. */
const MAX_IDS = 1000;
/** In a service project, a comment without this goes to the customer. */
const INTERNAL = { key: 'sd.public.comment', value: { internal: true } };

/** Oldest first. One that only a role or group may read is left out, since an agent could repeat it to everyone. */
export async function readComments(jira: Jira, issue: Place): Promise<Comment[]> {
  const [self, sent] = await Promise.all([
    jira.self(),
    jira.all(`${pathOf(issue.number)}/comment`, 'comments'),
  ]);
  const comments = sent
    .filter((one) => !one.optional('visibility'))
    .map((one) => commentOf(one, issue, self));
  const ids = comments.flatMap(({ ours, id }) => (ours ? id : []));
  const hidden = await hiddenLines(jira, ids);
  return comments.map((comment) => ({ ...comment, body: (hidden.get(comment.id) ?? '') + comment.body }));
}

/** The comments of each issue on which we have written since then. */
export async function commentedSince(jira: Jira, since: Date): Promise<{ comments: Comment[] }[]> {
  const self = await jira.self();
  // A relative time means the same in every account's time zone.
  const minutes = Math.ceil((Date.now() - since.getTime()) / 60_000);
  const jql = `project = "${jira.project}" AND updated >= "-${minutes}m"`;
  const threads = [];
  for await (const { issue, sent } of search(jira, jql, { fields: ['comment'] })) {
    const page = sent.at('fields', 'comment');
    const shown = page.at('comments').items();
    if (page.at('total').raw() !== shown.length || shown.some((one) => commentOf(one, issue, self).ours))
      threads.push({ comments: await readComments(jira, issue) });
  }
  return threads;
}

export function commentWrites(jira: Jira, issue: Place, ownUrls: string[]) {
  const path = `${pathOf(issue.number)}/comment`;
  const bodyOf = (marked: Marked) => ({
    body: toAdf(marked.text, ownUrls),
    properties: [markersProperty(marked), INTERNAL],
  });
  return {
    async create(marked: Marked): Promise<Comment> {
      const sent = await jira.send('POST', path, { body: bodyOf(marked), needs: 'Add comments', once: true });
      return { ...commentOf(sent, issue, await jira.self()), body: marked.hidden + marked.text };
    },
    async update(id: number, marked: Marked): Promise<void> {
      await jira.send('PUT', `${path}/${id}`, { body: bodyOf(marked), needs: 'Edit own comments' });
    },
    async remove(id: number): Promise<void> {
      await jira
        .send('DELETE', `${path}/${id}`, { needs: 'Delete own comments' })
        .catch(whenMissing(undefined));
    },
  };
}

/** The answer is a page, and there is no way to ask for the next but by the ids that it left out. */
async function hiddenLines(jira: Jira, ids: number[]): Promise<Map<number, string>> {
  const lines = new Map<number, string>();
  for (let left = ids, before = Infinity; left.length > 0 && left.length < before;) {
    const body = { ids: left.slice(-MAX_IDS) };
    const page = await jira.send('POST', 'comment/list?expand=properties', { body });
    for (const comment of page.at('values').items()) {
      const properties = comment.optional('properties')?.items() ?? [];
      const ours = properties.find((property) => property.at('key').text() === MARKERS_PROPERTY);
      lines.set(Number(comment.at('id').text()), hiddenIn(ours?.at('value')));
    }
    before = left.length;
    left = left.filter((id) => !lines.has(id));
  }
  return lines;
}

/** Whoever edited it last answers for what it says. */
function commentOf(sent: Fields, issue: Place, self: string): Comment {
  const id = Number(sent.at('id').text());
  const hands = ['author', 'updateAuthor'].map((hand) => sent.optional(hand, 'accountId')?.text());
  const author = actorOf(sent.optional('updateAuthor'), self);
  const [createdAt, at] = [timeOf(sent.at('created')), timeOf(sent.at('updated'))];
  return {
    id,
    url: `${issue.url}?focusedCommentId=${id}`,
    author,
    provenance: {
      publishedAt: createdAt,
      revisions: at === createdAt ? [] : [{ field: 'body', at, by: author }],
    },
    ours: hands.every((hand) => hand === self),
    body: fromAdf(sent.at('body').raw()),
    createdAt,
  };
}
