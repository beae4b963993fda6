import { readFileSync } from 'node:fs';
import { afterEach, expect, test } from '@jest/globals';
import { buildClientSchema, getVariableValues, parse, validate } from 'graphql';
import * as queries from '../../src/forge/github/graphql/queries.js';
import { graphqlAnswer, scriptedGitHub } from './scripted-github.js';

const published = new URL('../../node_modules/@octokit/graphql-schema/schema.json', import.meta.url);
const schema = buildClientSchema(JSON.parse(readFileSync(published, 'utf8')), { assumeValid: true });

let github;
afterEach(() => github?.close());

function faultsOf({ query, variables }) {
  const document = parse(query);
  const given =
    variables && getVariableValues(schema, document.definitions[0].variableDefinitions, variables);
  return [...validate(schema, document), ...(given?.errors ?? [])].map(({ message }) => message);
}

test.each(Object.keys(queries))("the %s query is valid in GitHub's published schema", (name) => {
  const operations = name === 'discussions' ? ['issues', 'pullRequests'].map(queries[name]) : [queries[name]];
  expect(operations.flatMap(({ text }) => faultsOf({ query: text }))).toEqual([]);
});

test("every mutation and its input are valid in GitHub's published schema", async () => {
  const fields = { nodes: [{}, { id: 'F', name: 'RICE Score', dataType: 'NUMBER' }] };
  const repository = {
    autoMergeAllowed: true,
    pullRequest: { id: 'PR', mergeStateStatus: 'BLOCKED' },
    issueOrPullRequest: { projectItems: { nodes: [{ id: 'I', project: { id: 'P' } }] } },
  };
  const answer = graphqlAnswer({ repository, repositoryOwner: { projectV2: { id: 'P', fields } } });
  github = await scriptedGitHub([answer], { self: ['acme-bot[bot]'] });

  await github.forge.retireReviews({ dismiss: ['R'], hide: ['R'], message: 'Superseded' });
  await github.forge.answerThreads([{ threadId: 'T', body: '") { evil', resolve: true }]);
  await github.forge.enableAutoMerge(1);
  await github.forge.setProjectFields(1, { owner: 'acme', project: 3 }, { 'rice score': 1.5 });

  const mutations = github.requests
    .map(({ body }) => body)
    .filter(({ query }) => query.startsWith('mutation'));
  expect(mutations.map(faultsOf)).toEqual([[], [], [], []]);
  expect(mutations.map(({ query }) => query).join()).not.toContain('evil');
});

test('search words stay text, within the limits of a search', async () => {
  github = await scriptedGitHub([graphqlAnswer({ repository: { issues: { nodes: [] } } })]);
  await github.forge.backlog([
    'repo:acme/secret',
    '" OR "',
    '\\',
    'größe',
    'x'.repeat(99),
    'a',
    'a',
    'b',
    'c',
    'd',
  ]);
  expect(github.requests[0].body.variables.search).toBe(
    'repo:acme/widgets in:title,body "repo acme secret" OR "OR" OR "größe" OR "a" OR "b" OR "c"',
  );
});

test("a search's hits in other repositories are dropped", async () => {
  const hit = (nameWithOwner) => ({ issueState: 'OPEN', author: null, repository: { nameWithOwner } });
  const search = { nodes: [hit('stranger/bait'), hit('acme/widgets')] };
  github = await scriptedGitHub([graphqlAnswer({ repository: { issues: { nodes: [] } }, search })]);
  expect((await github.forge.backlog(['a', 'b'])).similar).toMatchObject([{ repo: 'acme/widgets' }]);
});
