import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { clientOf } from './client.js';
import { startGitHub } from './github.js';

let github, repo, client;
beforeEach(async () => {
  github = await startGitHub();
  repo = github.addRepo();
  repo.openIssue({ title: 'Crash on start' });
  repo.openPull({ files: { a: 'one\ntwo\n' }, body: 'Fixes #1' });
  client = clientOf(github, repo.token());
});
afterEach(() => github.close());

async function read(holder, number, fields) {
  const { data, errors } = await client.repository(`it: ${holder}(number: ${number}) { ${fields} }`);
  return errors ?? data.repository.it;
}

test('shows a bot without its suffix, and who edited its comment', async () => {
  const id = repo.comment(1, 'Mine', { by: 'helper[bot]' });
  repo.editComment(id, 'Changed');
  const { comments } = await read(
    'issue',
    1,
    'comments(last: 1) { nodes { databaseId author { __typename login } editor { login } } }',
  );
  expect(comments.nodes).toEqual([
    { databaseId: id, author: { __typename: 'Bot', login: 'helper' }, editor: { login: 'maintainer' } },
  ]);
});

test('pages by cursor, within the limits', async () => {
  for (const body of 'abc') repo.comment(1, body);
  const page = (paging) =>
    read('issue', 1, `comments${paging} { nodes { body } pageInfo { hasNextPage endCursor } }`);
  const { pageInfo } = (await page('(first: 2)')).comments;
  expect(pageInfo.hasNextPage).toBe(true);
  expect((await page(`(first: 2, after: "${pageInfo.endCursor}")`)).comments).toMatchObject({
    nodes: [{ body: 'c' }],
    pageInfo: { hasNextPage: false },
  });
  expect(await page('(first: 101)')).toMatchObject([{ type: 'EXCESSIVE_PAGINATION' }]);
  expect(await page('')).toMatchObject([{ type: 'MISSING_PAGINATION_BOUNDARIES' }]);
});

test('gives no files for a huge pull request', async () => {
  const files = Object.fromEntries(Array.from({ length: 3001 }, (_, index) => [`many/${index}`, '']));
  const fields = 'changedFiles files(first: 5) { nodes { path } }';
  expect(await read('pullRequest', 2, fields)).toEqual({
    changedFiles: 1,
    files: { nodes: [{ path: 'a' }] },
  });
  repo.push('change', files);
  expect(await read('pullRequest', 2, fields)).toEqual({ changedFiles: 0, files: null });
});

test('links an issue and the pull request that closes it, until the merge does', async () => {
  repo.openPull({ branch: 'quoted', files: { b: '1' }, body: 'Write `Fixes #1`.' });
  const closers = await read('issue', 1, 'closedByPullRequestsReferences(first: 5) { nodes { number } }');
  expect(closers.closedByPullRequestsReferences.nodes).toEqual([{ number: 2 }]);
  repo.merge(2);
  expect(repo.threads().map(({ state }) => state)).toEqual(['closed', 'merged', 'open']);
  expect(repo.file('main', 'a')).toBe('one\ntwo\n');
});

test('replies to, resolves and outdates a line thread; dismisses a review once and hides it', async () => {
  const comments = [{ path: 'a', line: 2, body: 'Why?' }];
  repo.review(2, { by: 'reviewer', event: 'REQUEST_CHANGES', body: 'No', comments });
  repo.push('change', { a: 'one\n2\n' });
  const pull = await read(
    'pullRequest',
    2,
    'reviews(first: 1) { nodes { id } } reviewThreads(first: 1) { nodes { id line } }',
  );
  const [[review], [thread]] = [pull.reviews.nodes, pull.reviewThreads.nodes];
  const dismiss = () =>
    client.mutate('dismissPullRequestReview', { pullRequestReviewId: review.id, message: 'Done' });
  await client.mutate('addPullRequestReviewThreadReply', {
    pullRequestReviewThreadId: thread.id,
    body: 'Fixed',
  });
  await client.mutate('resolveReviewThread', { threadId: thread.id });
  await client.mutate('minimizeComment', { subjectId: review.id, classifier: 'OUTDATED' });
  await dismiss();

  expect(thread.line).toBeNull();
  expect((await dismiss()).errors).toMatchObject([{ type: 'UNPROCESSABLE' }]);
  expect(repo.thread(2)).toMatchObject({
    reviews: [
      { state: 'DISMISSED', hidden: true },
      { state: 'COMMENTED', body: '' },
    ],
    lineThreads: [{ resolved: true, comments: [{ body: 'Why?' }, { body: 'Fixed' }] }],
  });
});

test('merges automatically once CI passes, and only if there was something to wait for', async () => {
  const input = { pullRequestId: (await read('pullRequest', 2, 'id')).id, mergeMethod: 'SQUASH' };
  expect((await client.mutate('enablePullRequestAutoMerge', input)).errors[0].message).toContain(
    'clean status',
  );
  repo.state.ci = ['CI'];
  await client.mutate('enablePullRequestAutoMerge', input);
  expect(repo.thread(2).state).toBe('open');
  repo.finishCi(2);
  expect(repo.thread(2).state).toBe('merged');
});

test('searches, and refuses too many operators', async () => {
  const search = (words) =>
    client.graphql('query($q: String!) { search(type: ISSUE, query: $q, first: 5) { issueCount } }', {
      q: `repo:acme/widgets ${words}`,
    });
  const counts = await Promise.all(['crash widget', 'crash OR widget', 'is:pr crash OR widget'].map(search));
  expect(counts.map(({ data }) => data.search.issueCount)).toEqual([0, 2, 1]);
  expect((await search([...'abcdefg'].join(' OR '))).errors).toHaveLength(1);
});

test('keeps numbers on a board that GITHUB_TOKEN cannot see', async () => {
  const board = github.addProject({ fields: { Reach: 'NUMBER' } });
  board.add(repo, 1);
  const query = `{ organization(login: "acme") { projectV2(number: 1) {
    id items(first: 1) { nodes { id } } field(name: "Reach") { ... on ProjectV2Field { id } } } } }`;
  expect((await client.graphql(query)).errors).toMatchObject([{ type: 'NOT_FOUND' }]);
  const person = clientOf(github, github.userToken());
  const { id, items, field } = (await person.graphql(query)).data.organization.projectV2;
  await person.mutate('updateProjectV2ItemFieldValue', {
    projectId: id,
    itemId: items.nodes[0].id,
    fieldId: field.id,
    value: { number: 2.5 },
  });
  expect(board.values()).toEqual({ 'acme/widgets#1': { Reach: 2.5 } });
});

test.each([
  ['a field that GitHub lacks', 'nickname', 'Cannot query field "nickname"'],
  ['a field that the fake lacks', 'homepageUrl', 'does not serve Repository.homepageUrl'],
  [
    'too many nodes',
    'pullRequests(first: 100) { nodes { reviews(first: 100) { nodes { comments(first: 100) { totalCount } } } } }',
    'possible nodes',
  ],
])('fails the test that asks for %s', async (_, fields, cause) => {
  await client.repository(fields);
  expect(github.site.unknown.splice(0)).toEqual([expect.stringContaining(cause)]);
});
