import type { Actor } from '../../domain/access.js';
import type { Fields } from '../../domain/fields.js';
import { asText } from '../../domain/json.js';
import type { Listing } from '../../domain/thread.js';
import { trackerId, trackerNumber } from '../../domain/tracker-number.js';
import { ForgeError, type Created } from '../forge.js';
import { PAGE_SIZE, type Jira } from './client.js';
import { fromAdf } from './from-adf.js';
import { hiddenIn, MARKERS_PROPERTY, markersProperty, type Marked } from './markers.js';
import { actorOf } from './people.js';
import { toAdf } from './to-adf.js';

export interface Issue extends Omit<Listing, 'repo'> {
  key: string;
  assignees: Actor[];
  createdAt: string;
  updatedAt: string;
  /** Its security level, which hides it from some who can see the project. */
  level: string | undefined;
}

const FIELDS = 'summary description labels status creator assignee created updated project security'.split(
  ' ',
);
const CLOSING_WORDS = {
  completed: /done|complete/i,
  duplicate: /duplicate/i,
  'not-planned': /won.t|reject|cancel|declin/i,
};

export function pathOf(number: number): string {
  return `issue/${trackerId(number)}`;
}

export function timeOf(field: Fields): string {
  return new Date(field.text()).toISOString();
}

/** The token may see much else, but only the configured project's issues are ours to read. */
export async function readIssue(jira: Jira, number: number): Promise<Issue> {
  const self = await jira.self();
  const found = await jira.send(
    'GET',
    `${pathOf(number)}?fields=${FIELDS.join()}&properties=${MARKERS_PROPERTY}`,
  );
  if (inProject(jira, found)) return issueOf(jira, found, self);
  throw new ForgeError(
    'not-found',
    `The Jira project ${jira.project} has no issue with the id ${trackerId(number)}.`,
    'Name one of its issues.',
  );
}

/** The project's issues among a query's results, each with what Jira sent for it. A failed page throws. */
export async function* search(
  jira: Jira,
  jql: string,
  extra: { fields?: string[]; properties?: string[] } = {},
): AsyncGenerator<{ issue: Issue; sent: Fields }> {
  const self = await jira.self();
  const fields = [...FIELDS, ...(extra.fields ?? [])];
  const properties = [MARKERS_PROPERTY, ...(extra.properties ?? [])];
  let nextPageToken: string | undefined;
  do {
    const body = { jql, fields, properties, maxResults: PAGE_SIZE, nextPageToken };
    const page = await jira.send('POST', 'search/jql', { body });
    for (const sent of page.at('issues').items()) {
      if (inProject(jira, sent)) yield { issue: issueOf(jira, sent, self), sent };
    }
    nextPageToken = asText(page.at('nextPageToken').raw());
  } while (nextPageToken);
}

/** The newest hundred that meet a condition. */
export async function latest(jira: Jira, condition?: string): Promise<Issue[]> {
  const issues: Issue[] = [];
  const jql = `project = "${jira.project}"${condition ? ` AND ${condition}` : ''} ORDER BY created DESC`;
  for await (const { issue } of search(jira, jql)) if (issues.push(issue) === PAGE_SIZE) break;
  return issues;
}

export async function similar(jira: Jira, words: string[]): Promise<Issue[]> {
  const terms = words.flatMap((word) => word.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []);
  if (terms.length === 0) return [];
  return latest(jira, `(${terms.map((term) => `summary ~ "${term}"`).join(' OR ')})`);
}

export async function changeLabels(
  jira: Jira,
  number: number,
  labels: ({ add: string } | { remove: string })[],
): Promise<void> {
  await jira.send('PUT', pathOf(number), { body: { update: { labels } }, needs: 'Edit issues' });
}

/** Workflows differ, so this takes a step to a done status, and one named for the reason if there is one. */
export async function closeIssue(
  jira: Jira,
  number: number,
  reason: keyof typeof CLOSING_WORDS,
): Promise<void> {
  const path = `${pathOf(number)}/transitions`;
  const offered = (await jira.send('GET', path)).at('transitions').items();
  const closing = offered.filter((step) => isDone(step.at('to')));
  const step = closing.find((one) => CLOSING_WORDS[reason].test(one.at('name').text())) ?? closing[0];
  const needs = 'Transition issues';
  if (!step)
    throw new ForgeError(
      'rejected',
      "The issue's workflow offers no step to a done status.",
      `Close it by hand, or grant \`${needs}\`.`,
    );
  await jira.send('POST', path, { body: { transition: { id: step.at('id').text() } }, needs, once: true });
}

export async function createIssue(
  jira: Jira,
  { title, labels, level, ...marked }: Marked & Pick<Issue, 'title' | 'labels' | 'level'>,
  ownUrls: string[],
): Promise<Created> {
  const description = toAdf(marked.text, ownUrls);
  const fields = {
    project: { key: jira.project },
    issuetype: { name: 'Task' },
    summary: title,
    description,
    labels,
    security: level === undefined ? undefined : { id: level },
  };
  const body = { fields, properties: [markersProperty(marked)] };
  return placeOf(jira, await jira.send('POST', 'issue', { body, needs: 'Create issues', once: true }));
}

function placeOf(jira: Jira, sent: Fields): Created {
  return {
    number: trackerNumber(Number(sent.at('id').text())),
    url: `${jira.baseUrl}/browse/${sent.at('key').text()}`,
  };
}

function inProject(jira: Jira, sent: Fields): boolean {
  return sent.at('fields', 'project', 'key').text() === jira.project;
}

function isDone(status: Fields): boolean {
  return status.at('statusCategory', 'key').text() === 'done';
}

function issueOf(jira: Jira, sent: Fields, self: string): Issue {
  const fields = sent.at('fields');
  // Not the reporter, whom the creator can choose.
  const ours = fields.optional('creator', 'accountId')?.text() === self;
  const hidden = ours ? hiddenIn(sent.optional('properties', MARKERS_PROPERTY)) : '';
  const assignee = fields.optional('assignee');
  return {
    ...placeOf(jira, sent),
    key: sent.at('key').text(),
    kind: 'issue',
    state: isDone(fields.at('status')) ? 'closed' : 'open',
    title: fields.at('summary').text(),
    body: hidden + fromAdf(fields.at('description').raw()),
    labels: (fields.optional('labels')?.items() ?? []).map((label) => label.text()),
    author: actorOf(fields.optional('creator'), self),
    ours,
    assignees: assignee ? [actorOf(assignee, self)] : [],
    provenance: { publishedAt: timeOf(fields.at('created')), revisions: [] },
    createdAt: timeOf(fields.at('created')),
    updatedAt: timeOf(fields.at('updated')),
    level: fields.optional('security', 'id')?.text(),
  };
}
