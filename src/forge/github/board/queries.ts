import type { BoardQuery } from '../../board.js';
import type { Operation } from '../client.js';
import { ABOUT_REPOSITORY, ISSUE, NODES, page, PULL, REPOSITORY, VIEWER } from '../graphql/fragments.js';

const needs = ['contents: read', 'issues: read', 'pull-requests: read'];
const REPO = '$owner: String!, $name: String!';
const MAIN = 'main: defaultBranchRef { target { oid } }';
const LATEST = 'orderBy: { field: UPDATED_AT, direction: DESC }';
const COMMENTS = page('comments', NODES.comments);
const BARE_ISSUE = `${ISSUE} createdAt updatedAt stateReason editor { __typename login } lastEditedAt`;
const WHOLE_ISSUE = `${BARE_ISSUE} ${COMMENTS}`;
const WHOLE_PULL = `${PULL} isDraft mergeable mergeStateStatus isInMergeQueue ${COMMENTS} ${page('files', 'path')}`;

type Labels = BoardQuery['labels'];

/** Each list of the board: its field, its arguments and what is read of each entry. */
function lists(labels: Labels) {
  const labelled = (name: keyof Labels) => `labels: [${JSON.stringify(labels[name])}]`;
  return {
    open: ['issues', 'first: 100, states: [OPEN]', WHOLE_ISSUE],
    done: ['issues', `first: 100, states: [CLOSED], ${labelled('managed')}, ${LATEST}`, WHOLE_ISSUE],
    held: ['issues', `first: 25, states: [CLOSED], ${labelled('held')}`, WHOLE_ISSUE],
    gaps: ['issues', `first: 100, states: [CLOSED], ${labelled('gap')}`, BARE_ISSUE],
    // GitHub is slow to say whether a pull request can merge.
    pulls: ['pullRequests', `first: 25, states: [OPEN], ${labelled('managed')}`, WHOLE_PULL],
    listed: ['pullRequests', 'first: 100, states: [OPEN]', PULL],
    ended: ['pullRequests', `first: 30, states: [CLOSED, MERGED], ${LATEST}`, PULL],
  };
}

export type ListName = keyof ReturnType<typeof lists>;

function selection([field, range, nodes]: string[], after = ''): string {
  return `${field}(${range} ${after}) { pageInfo { hasNextPage endCursor } nodes { ${nodes} } }`;
}

/** The first page of every list. */
export function boardQuery(labels: Labels): Operation {
  const all = Object.entries(lists(labels)).map(([name, list]) => `${name}: ${selection(list)}`);
  return {
    needs,
    text: `query Board(${REPO}) { ${VIEWER} ${REPOSITORY} { ${ABOUT_REPOSITORY} ${MAIN} ${all.join('\n')} } }`,
  };
}

export function furtherPage(labels: Labels, name: ListName): Operation {
  const list = selection(lists(labels)[name], 'after: $after');
  return {
    needs,
    text: `query MoreBoard(${REPO}, $after: String!) { holder: ${REPOSITORY} { list: ${list} } }`,
  };
}

export function pullsQuery(numbers: number[]): Operation {
  const pulls = numbers.map((number) => `pull${number}: pullRequest(number: ${number}) { ${WHOLE_PULL} }`);
  return {
    needs,
    text: `query BoardPulls(${REPO}) {
      ${VIEWER}
      ${REPOSITORY} { ${pulls.join('\n')} ${ABOUT_REPOSITORY} ${MAIN} }
    }`,
  };
}

export const OPEN_PULLS: Operation = {
  needs: ['pull-requests: read'],
  text: `query OpenPulls(${REPO}) {
    ${VIEWER} ${REPOSITORY} { pullRequests(first: 100, states: [OPEN], ${LATEST}) { nodes { ${PULL} } } }
  }`,
};

export const PULL_ID: Operation = {
  needs: ['pull-requests: read'],
  text: `query PullId(${REPO}, $number: Int!) { ${REPOSITORY} { pullRequest(number: $number) { id headRefOid } } }`,
};
