import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { appJwt, clientOf } from './client.js';
import { startGitHub } from './github.js';

let github, repo;
beforeEach(async () => {
  github = await startGitHub();
  repo = github.addRepo('acme/widgets', { private: true });
  github.addRepo('acme/gadgets', { private: true }).openIssue();
  repo.openIssue();
  repo.openPull({ files: { a: '1' } });
});
afterEach(() => github.close());

/** The statuses of commenting on the issue, on the pull request, and in the other repository. */
async function reach(token) {
  const post = (path) => clientOf(github, token).rest(`POST ${path}/comments`, { body: 'Hello' });
  const replies = await Promise.all(['issues/1', 'issues/2', '/repos/acme/gadgets/issues/1'].map(post));
  return replies.map(({ status }) => status);
}

test('a token reaches only what it was granted', async () => {
  expect(await reach(repo.token())).toEqual([201, 201, 404]);
  expect(await reach(repo.token({ issues: 'write' }))).toEqual([201, 403, 404]);
  expect(await reach('ghs_unknown')).toEqual([401, 401, 401]);
});

test("an App's token is cut down as asked, never widened, and expires", async () => {
  const app = github.addApp();
  const { rest } = clientOf(github, appJwt(app));
  const route = `POST /app/installations/${(await rest('GET installation')).body.id}/access_tokens`;
  const whole = (await rest(route, {})).body.token;
  const narrow = (await rest(route, { repositories: ['widgets'], permissions: { pull_requests: 'write' } }))
    .body.token;

  expect([await reach(whole), await reach(narrow)]).toEqual([
    [201, 201, 201],
    [403, 201, 404],
  ]);
  expect(repo.thread(1).comments[0].author).toBe(app.login);
  expect((await rest(route, { permissions: { workflows: 'write' } })).status).toBe(422);
  expect((await rest(route, { repositories: ['missing'] })).status).toBe(422);
  github.expireTokens();
  expect(await reach(whole)).toEqual([401, 401, 401]);
});

test("an App's JWT must carry its signature and be short-lived", async () => {
  const [app, other] = [github.addApp(), github.addApp({ slug: 'other' })];
  for (const jwt of [appJwt({ ...other, appId: app.appId }), appJwt(app, 900), appJwt(app, -1)])
    expect((await clientOf(github, jwt).rest('GET /app')).status).toBe(401);
});

test("the mint trades an OIDC token for a role's, read-only unless asked", async () => {
  github.addMint({ roles: ['triage'] });
  async function mint(request, audience = 'fullsend-mint') {
    const { value } = (await clientOf(github, repo.oidc().token).rest(`GET /oidc?audience=${audience}`)).body;
    return clientOf(github, value).rest('POST /mint/v1/token', {
      role: 'triage',
      repos: ['widgets'],
      ...request,
    });
  }
  expect(await reach((await mint({ level: 'write' })).body.token)).toEqual([201, 403, 404]);
  expect(await reach((await mint({})).body.token)).toEqual([403, 403, 404]);
  expect(repo.thread(1).comments[0].author).toBe('fullsend-ai-triage[bot]');
  expect((await mint({ role: 'coder' })).status).toBe(403);
  expect((await mint({}, 'elsewhere')).status).toBe(401);
});
