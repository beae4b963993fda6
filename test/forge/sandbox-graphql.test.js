import { expect, test } from '@jest/globals';
import { objectionToQuery } from '../../src/forge/github/sandbox-graphql.js';
import { readGraphql } from '../../src/text/graphql.js';

const objection = (query, variables) =>
  objectionToQuery('o/r', readGraphql(JSON.stringify({ query, variables })));
const here = (fields) => `{ repository(owner: "O", name: "r") { ${fields} } }`;

test.each([
  [
    here(
      'issue(number: 1) { body author { login ... on User { name } } comments(first: 9) { nodes { body } } }',
    ),
  ],
  [
    here(
      'pullRequest(number: 1) { headRepository { name } closingIssuesReferences(first: 9) { nodes { url } } }',
    ),
  ],
  ['query($o: String!, $n: String!) { repository(owner: $o, name: $n) { id } }', { o: 'o', n: 'r' }],
  ['{ search(type: ISSUE, query: "repo:o/r crash", first: 9) { nodes { ... on Issue { body } } } }'],
  ['{ viewer { login } __type(name: "Issue") { fields { name } } }'],
])('allows %s', (query, variables = {}) => {
  expect(objection(query, variables)).toBeUndefined();
});

test.each([
  ['mutation { addComment }', 'read-only'],
  ['{ repository(owner: "o", name: "other") { id } }', 'not confined'],
  ['{ repository(owner: "o", name: "r", name: "other") { id } }', 'not confined'],
  ['query($n: String = "other") { repository(owner: "o", name: $n) { id } }', 'not confined'],
  ['{ ...F } fragment F on Query { node(id: "x") { id } }', '`node`'],
  ['{ search(type: ISSUE, query: "crash") { issueCount } }', 'not confined'],
  [here('name: tempCloneToken'), 'tempCloneToken'],
  [here('owner { repository(name: "other") { name } }'), '`repository`'],
  [here('parent { issues { totalCount } }'), '`issues`'],
  [here('issue(number: 1) { timelineItems { totalCount } }'), 'timelineItems'],
  [`${here('issue(number: 1) { ...F parent { ...F } }')} fragment F on Issue { body }`, '`body`'],
])('refuses %s', (query, why) => {
  expect(objection(query)).toContain(why);
});
