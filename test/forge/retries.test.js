import { afterEach, expect, test } from '@jest/globals';
import { diagnose } from '../../src/forge/failures.js';
import { graphqlAnswer, reset, scriptedGitHub } from './scripted-github.js';

let github;
afterEach(() => github?.close());

const WRITER = { body: { permission: 'write', user: null } };
const COMMENT = { status: 201, body: { id: 7, user: { login: 'github-actions[bot]', type: 'Bot' } } };
const NO_PULLS = graphqlAnswer({ repository: { pullRequests: { nodes: [] } } });

function cutOff(_, response) {
  response.writeHead(200, { 'content-type': 'application/json', 'content-length': 500 });
  response.write('{"permission":', () => response.destroy());
}

test('an account that the permission endpoint does not know has no access [F04]', async () => {
  github = await scriptedGitHub([{ status: 404 }]);
  expect(await github.forge.access('Assistant')).toBe('none');
  expect(github.requests).toHaveLength(1);
});

test.each([
  ['a 500', { status: 500 }],
  ['a reset', reset],
  ['an answer that breaks off', cutOff],
  ["a gateway's page", { headers: { 'content-type': 'text/html' }, text: '<html>' }],
])('a read is tried again after %s [F04]', async (_, fault) => {
  github = await scriptedGitHub([fault, WRITER]);
  expect(await github.forge.access('maintainer')).toBe('write');
});

test('a 500 that persists is an error, never a denial [F04]', async () => {
  github = await scriptedGitHub([{ status: 500, body: { message: 'Server Error' } }]);
  await expect(github.forge.access('maintainer')).rejects.toMatchObject({
    failure: 'unavailable',
    message: expect.stringContaining('collaborators/maintainer/permission (500 Server Error)'),
  });
  expect(github.requests).toHaveLength(4);
});

const UNSAFE_TO_REPEAT = {
  createComment: (forge) => forge.createComment(1, 'Hello'),
  createIssue: (forge) => forge.createIssue({ repo: 'acme/widgets', title: 'A', body: '', labels: [] }),
  createReview: (forge) => forge.createReview(1, { verdict: 'comment', sha: 'a', body: 'B', comments: [] }),
  createPull: (forge) => forge.createPull({ branch: 'a', base: 'main', title: 'A', body: '' }),
  answerThreads: (forge) => forge.answerThreads([{ threadId: 'T', body: 'Done', resolve: true }]),
};

test.each(Object.keys(UNSAFE_TO_REPEAT))('%s is sent once when it may have happened', async (name) => {
  github = await scriptedGitHub([{ status: 502 }, reset, cutOff]);
  for (const sent of [1, 2, 3]) {
    await expect(UNSAFE_TO_REPEAT[name](github.forge)).rejects.toMatchObject({ failure: 'uncertain' });
    expect(github.requests).toHaveLength(sent);
  }
});

test('a write that never connected is known not to have happened', async () => {
  github = await scriptedGitHub([]);
  github.close();
  await expect(github.forge.createComment(1, 'Hello')).rejects.toMatchObject({ failure: 'unavailable' });
});

test('a removal whose first answer was lost succeeds', async () => {
  github = await scriptedGitHub([reset, { status: 404 }]);
  await github.forge.removeLabel(1, 'risk/low');
  expect(github.requests.map(({ url }) => url)).toEqual(
    Array(2).fill('/repos/acme/widgets/issues/1/labels/risk%2Flow'),
  );
});

test('a rate-limited write waits as long as it is told, and is then made once [F16]', async () => {
  github = await scriptedGitHub([{ status: 403, headers: { 'retry-after': '1' } }, COMMENT]);
  expect(await github.forge.createComment(1, 'Hello')).toMatchObject({ id: 7, ours: true });
  const [refused, made] = github.requests;
  expect(github.requests).toHaveLength(2);
  expect(made.at - refused.at).toBeGreaterThanOrEqual(990);
});

test("GraphQL's rate limit, sent with status 200, is waited out too [F16]", async () => {
  const limited = graphqlAnswer(undefined, [{ type: 'RATE_LIMITED', message: 'API rate limit exceeded' }]);
  github = await scriptedGitHub([{ ...limited, headers: { 'retry-after': '0' } }, NO_PULLS]);
  expect(await github.forge.openPullOn('fix')).toBeUndefined();
  expect(github.requests).toHaveLength(2);
});

test.each([
  ['never lifts', '0', 5],
  ['lifts only in an hour', '3600', 1],
])('a rate limit that %s ends in an error [F16]', async (_, seconds, tries) => {
  github = await scriptedGitHub([{ status: 429, headers: { 'retry-after': seconds } }]);
  await expect(github.forge.addLabels(1, ['bug'])).rejects.toThrow(/rate limit.*Try again in \d+ min/);
  expect(github.requests).toHaveLength(tries);
});

test('a missing permission is named and not retried [F16]', async () => {
  github = await scriptedGitHub([
    { status: 403, body: { message: 'Resource not accessible by integration' } },
  ]);
  const start = { agent: 'fix', number: 1, handoff: { event: { kind: 'pushed' }, key: 'k' }, branch: 'main' };
  await expect(github.forge.dispatch(start)).rejects.toMatchObject({
    failure: 'forbidden',
    remedy: expect.stringContaining('`actions: write`'),
  });
  expect(github.requests).toHaveLength(1);
});

test.each([
  [{ status: 403, headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '130' } }, 31_000],
  [
    {
      status: 403,
      headers: { 'retry-after': '2', 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '130' },
    },
    2000,
  ],
  [{ status: 403, message: 'secondary rate limit', headers: { 'x-ratelimit-reset': '3000' } }, 60_000],
  [
    { status: 200, type: 'RATE_LIMIT', headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '90' } },
    1000,
  ],
  [{ status: 429 }, 60_000],
  [{ status: 200, message: 'You have exceeded a secondary rate limit.' }, 60_000],
  [{ status: 422, message: 'Validation Failed: was submitted too quickly' }, 60_000],
])('%j means a wait of %d ms', (failure, waitMs) => {
  expect(diagnose({ message: '', ...failure }, 100_000)).toEqual({ kind: 'rate-limited', waitMs });
});

test('a limit that names no time is waited for twice as long each time', () => {
  expect(diagnose({ status: 429, message: '' }, 0, 2).waitMs).toBe(240_000);
});

test('a batch of replies that a rate limit cut short is not sent again', async () => {
  const done = { addPullRequestReviewThreadReply0: {}, addPullRequestReviewThreadReply1: null };
  const errors = [{ type: 'RATE_LIMITED', message: 'API rate limit exceeded' }];
  github = await scriptedGitHub([{ headers: { 'retry-after': '0' }, body: { data: done, errors } }]);
  const replies = ['T', 'U'].map((threadId) => ({ threadId, body: 'Done', resolve: false }));
  await expect(github.forge.answerThreads(replies)).rejects.toMatchObject({ failure: 'uncertain' });
  expect(github.requests).toHaveLength(1);
});

test('a link from an organization that shuts our token out is left out, but a missing permission is not', async () => {
  const path = ['repository', 'issue', 'closedByPullRequestsReferences', 'nodes', 0];
  const repository = { issue: { closedByPullRequestsReferences: { nodes: [null] } } };
  github = await scriptedGitHub(
    ['The `other` organization has an IP allow list enabled.', 'Resource not accessible by integration'].map(
      (message) => graphqlAnswer({ repository }, [{ type: 'FORBIDDEN', path, message }]),
    ),
  );
  expect(await github.forge.closingPulls(1)).toEqual([]);
  await expect(github.forge.closingPulls(1)).rejects.toMatchObject({ failure: 'forbidden' });
});
