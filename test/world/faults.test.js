import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { clientOf } from './client.js';
import { startGitHub } from './github.js';

let github, repo, client;
beforeEach(async () => {
  github = await startGitHub();
  repo = github.addRepo();
  repo.openIssue();
  client = clientOf(github, repo.token());
});
afterEach(() => github.close());

/** Posts each letter as a comment, and returns the statuses. */
async function post(letters) {
  const statuses = [];
  for (const body of letters) {
    const reply = await client.rest('POST issues/1/comments', { body }).catch(() => ({ status: 'lost' }));
    statuses.push(reply.status);
  }
  return statuses;
}

const posted = () =>
  repo
    .thread(1)
    .comments.map(({ body }) => body)
    .join('');

test.each([
  [{ status: 502, times: 2 }, [502, 502, 201], 'c'],
  [{ status: 403, headers: { 'retry-after': '2' }, after: 1 }, [201, 403, 201], 'ac'],
  [{ status: 502, applied: true }, [502, 201, 201], 'abc'],
  [{ reset: true }, ['lost', 201, 201], 'bc'],
])('injects %j', async (fault, statuses, comments) => {
  github.fault(/^POST .*comments$/, fault);
  expect([await post('abc'), posted()]).toEqual([statuses, comments]);
});

test("puts GraphQL's rate limit in a 200", async () => {
  github.fault(({ kind }) => kind === 'graphql', { rateLimited: true });
  expect(await client.repository('name')).toMatchObject({ errors: [{ type: 'RATE_LIMITED' }] });
  expect(github.requests).toMatchObject([{ status: 200, write: false }]);
});

test('calls back at the nth write, which happens though its reply is lost', async () => {
  let seen;
  github.atWrite(2, () => (seen = posted()));
  await client.rest('GET issues/1');
  expect([await post('abc'), seen]).toEqual([[201, 'lost', 201], 'ab']);
});

test('two worlds that end alike have equal snapshots', async () => {
  const other = await startGitHub();
  const twin = other.addRepo();
  twin.deleteComment(twin.comment(twin.openIssue(), 'Gone'));
  for (const each of [repo, twin]) each.comment(1, `See ${each.url}`);
  expect(other.snapshot()).toEqual(github.snapshot());
  twin.push('main', { a: '1' });
  expect(other.snapshot()).not.toEqual(github.snapshot());
  await other.close();
});
