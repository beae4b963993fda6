// The queries behind a poll. GitHub charges a point for each hundred lists that a query could open.
import type { Wanted } from '../../../domain/history.js';
import type { Operation } from '../client.js';
import { ACTOR, COMMENT, ISSUE, page, PAGE, PULL, REPOSITORY, VIEWER, WRITTEN } from './fragments.js';

const needs = ['issues: read', 'pull-requests: read'];
const REPO = '$owner: String!, $name: String!';
const AFTER = ', after: $after';
const REMARK = `id ${COMMENT}`;
const EVENT = `id createdAt actor ${ACTOR}`;

/** The lists of an issue or pull request, each given the arguments that say where it goes on. */
const LISTS = {
  comments: (after = '') => page('comments', REMARK, after),
  timelineItems: (after = '') =>
    page(
      'timelineItems',
      `... on LabeledEvent { ${EVENT} label { name } } ... on RenamedTitleEvent { ${EVENT} }`,
      `, itemTypes: [LABELED_EVENT, RENAMED_TITLE_EVENT] ${after}`,
    ),
  reviews: (after = '') => page('reviews', `id state createdAt submittedAt ${WRITTEN}`, after),
  // Each thread opens a list, so the first page is short.
  reviewThreads: (after = '') =>
    `reviewThreads(first: ${after ? 100 : 20} ${after}) { ${PAGE} nodes { id ${page('comments', REMARK)} } }`,
};

const SHARED = `id createdAt updatedAt editor ${ACTOR} lastEditedAt assignees(first: 10) { nodes ${ACTOR} }
  ${LISTS.comments()} ${LISTS.timelineItems()}`;
const KINDS = {
  issue: { field: 'issues', state: 'IssueState', nodes: `${ISSUE} ${SHARED}` },
  pull: {
    field: 'pullRequests',
    state: 'PullRequestState',
    nodes: `${PULL} ${SHARED} isDraft ${LISTS.reviews()} ${LISTS.reviewThreads()}`,
  },
};

export type ListName = keyof typeof LISTS;

export const HISTORY: Operation = {
  needs,
  text: `query History(${REPO}, $number: Int!) { ${VIEWER} ${REPOSITORY} { databaseId
    issueOrPullRequest(number: $number) { ... on Issue { ${KINDS.issue.nodes} } ... on PullRequest { ${KINDS.pull.nodes} } }
  } }`,
};

/** A page of each kind at once, under the kind's name. */
export function historiesQuery(kinds: Wanted['kind'][]): Operation {
  const declared = kinds.map(
    (kind) => `$${kind}States: [${KINDS[kind].state}!], $${kind}Labels: [String!], $${kind}After: String`,
  );
  const lists = kinds.map(
    (kind) => `${kind}: ${KINDS[kind].field}(first: 50, states: $${kind}States, labels: $${kind}Labels,
      after: $${kind}After, orderBy: { field: CREATED_AT, direction: $direction }) { ${PAGE} nodes { ${KINDS[kind].nodes} } }`,
  );
  return {
    needs,
    text: `query Histories(${REPO}, $direction: OrderDirection!, ${declared.join(', ')}) {
      ${VIEWER} ${REPOSITORY} { databaseId ${lists.join(' ')} } }`,
  };
}

export function moreOf(type: string, list: ListName): Operation {
  return {
    needs,
    text: `query MoreHistory($id: ID!, $after: String!) { holder: node(id: $id) { ... on ${type} { list: ${LISTS[list](AFTER)} } } }`,
  };
}
