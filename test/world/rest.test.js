import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { appJwt, clientOf } from './client.js';
import { startGitHub } from './github.js';
import { findRun } from './github/model/runs.js';
import { requestProblems, responseProblems } from './github/openapi.js';
import { ROUTES } from './github/rest/service.js';
import { runtimeToken } from './github/services/artifacts.js';

const LINES = Array.from({ length: 30 }, (_, index) => `line ${index + 1}\n`).join('');

let github, repo, rest;
beforeEach(async () => {
  github = await startGitHub();
  repo = github.addRepo('acme/widgets', { files: { 'src/a.js': LINES } });
  repo.openIssue();
  repo.openPull({ files: { 'src/a.js': LINES.replace('line 10', 'ten') } });
  ({ rest } = clientOf(github, repo.token()));
});
afterEach(() => github.close());

async function uploadArtifact(runId) {
  const service = clientOf(github, runtimeToken(findRun(repo.state, runId)));
  const call = async (method) =>
    (await service.rest(`POST /twirp/github.actions.results.api.v1.ArtifactService/${method}`, { name: 'a' }))
      .body;
  await fetch((await call('CreateArtifact')).signed_upload_url, { method: 'PUT', body: 'zip' });
  return (await call('FinalizeArtifact')).artifact_id;
}

async function callThreadRoutes() {
  const { id } = (await rest('POST issues/1/comments', { body: 'One' })).body;
  for (const subject of ['issues/1', `issues/comments/${id}`]) {
    const reaction = await rest(`POST ${subject}/reactions`, { content: 'eyes' });
    await rest(`GET ${subject}/reactions`);
    await rest(`GET ${subject}`);
    await rest(`PATCH ${subject}`, { body: 'Two' });
    await rest(`DELETE ${subject}/reactions/${reaction.body.id}`);
  }
  repo.push('other', { b: '1' });
  await rest('POST labels', { name: 'area/api', color: 'aabbcc' });
  await rest('POST issues', { title: 'New', labels: ['bug'] });
  await rest('POST issues/1/labels', { labels: ['bug', 'area/api'] });
  await rest('DELETE issues/1/labels/area%2Fapi');
  await rest('POST issues/1/assignees', { assignees: ['maintainer'] });
  await rest('POST pulls', { title: 'Other', head: 'other', base: 'main' });
  await rest('PATCH pulls/2', { title: 'Better' });
  const comments = [{ path: 'src/a.js', line: 10, body: 'Why?' }];
  await rest('POST pulls/2/reviews', { event: 'REQUEST_CHANGES', body: 'No', comments });
  const lists =
    'issues issues/1/comments labels pulls pulls/2 pulls/2/files pulls/2/reviews pulls/2/comments';
  for (const path of [...lists.split(' '), '/search/issues?q=widget']) await rest(`GET ${path}`);
  await rest(`DELETE issues/comments/${id}`);
}

async function callRepoRoutes() {
  repo.state.signedCommits = true;
  const paths =
    '/repos/acme/widgets /users/maintainer collaborators/maintainer/permission rules/branches/a/b';
  for (const path of [...paths.split(' '), 'contents/src', 'contents/src/a.js']) await rest(`GET ${path}`);
  const { sha } = (await rest('POST git/blobs', { content: 'AA==', encoding: 'base64' })).body;
  const tree = await rest('POST git/trees', { tree: [{ path: 'b', mode: '100755', type: 'blob', sha }] });
  await rest('POST git/commits', { message: 'Add b', tree: tree.body.sha, parents: [repo.sha('main')] });
  await rest('POST git/refs', { ref: 'refs/heads/a/b', sha: repo.sha('main') });
  for (const path of ['ref/heads/a/b', `commits/${repo.sha('main')}`]) await rest(`GET git/${path}`);
}

async function callSettingRoutes() {
  Object.assign(repo.state, {
    secrets: { A: 'a' },
    variables: { B: 'b' },
    runners: [{ name: 'one', labels: ['big'], version: '2.336.0' }],
  });
  repo.state.owner.shared = repo.state;
  repo.state.collaborators.owner = 'admin';
  const admin = clientOf(github, github.userToken('owner'));
  const paths =
    'secrets organization-secrets variables organization-variables permissions permissions/workflow runners';
  for (const path of paths.split(' ')) await admin.rest(`GET actions/${path}`);
  const back = github.acceptManifest({ name: 'new-app', redirect_url: github.url }, 'state');
  await admin.rest(`POST /app-manifests/${new URL(back).searchParams.get('code')}/conversions`);
}

async function callActionRoutes() {
  const run = `runs/${repo.startRun().id}`;
  const artifact = `artifacts/${await uploadArtifact(repo.state.runs[0].id)}`;
  const { jobs } = (await rest(`GET actions/runs/${repo.finishCi(2, { log: 'ok' })}/jobs`)).body;
  const paths = ['runs', 'workflows/ci.yml/runs', run, `${run}/attempts/1`, `${run}/artifacts`, 'artifacts'];
  for (const path of [...paths, artifact, `${artifact}/zip`, `jobs/${jobs[0].id}/logs`])
    await rest(`GET actions/${path}`);
  await rest(`POST actions/runs/${repo.finishCi(2)}/rerun`);
  await rest('POST actions/workflows/fullsend.yml/dispatches', { ref: 'main', inputs: { agent: 'code' } });
}

async function callIdentityRoutes() {
  const app = clientOf(github, appJwt(github.addApp()));
  await app.rest('GET /app');
  await app.rest(`POST /app/installations/${(await app.rest('GET installation')).body.id}/access_tokens`, {});
  await clientOf(github, github.userToken()).rest('GET /user');
  await rest('DELETE /installation/token');
}

test("every route answers as GitHub's OpenAPI description says", async () => {
  for (const call of [
    callThreadRoutes,
    callRepoRoutes,
    callSettingRoutes,
    callActionRoutes,
    callIdentityRoutes,
  ])
    await call();
  const calls = github.apiRequests();
  const problems = calls.flatMap(({ route, body, reply }) =>
    [...requestProblems(route, body), ...responseProblems(route, reply)].map(
      (problem) => `${route}: ${problem}`,
    ),
  );
  expect(problems).toEqual([]);
  expect(new Set(calls.map(({ route }) => route))).toEqual(new Set(Object.keys(ROUTES)));
});

test('the check notices a reply that lacks a field', async () => {
  const { status, body } = await rest('GET issues/1');
  expect(responseProblems(github.requests[0].route, { status, body: { ...body, title: undefined } })).toEqual(
    ["/ must have required property 'title'"],
  );
});

test('refuses what GitHub refuses, and changes nothing', async () => {
  const review = (...comments) => ({ event: 'COMMENT', body: 'Hm', comments });
  const at = (line, path = 'src/a.js') => ({ path, line, body: 'Why?' });
  repo.state.actionsMayOpenPulls = false;
  const before = github.snapshot();
  for (const [route, body, status, cause] of [
    ['POST issues/1/reactions', { content: 'eye' }, 422, 'allowed values'],
    ['POST issues/1/comments', { body: 'x'.repeat(65_537) }, 422, 'too long'],
    ['POST issues/9/comments', { body: 'x' }, 404, 'Not Found'],
    ['DELETE issues/1/labels/bug', undefined, 404, 'Label does not exist'],
    ['POST pulls/2/reviews', review(at(13), at(14)), 422, 'Line could not be resolved'],
    ['POST pulls/2/reviews', review(at(1, 'README.md')), 422, 'Path could not be resolved'],
    ['POST pulls/2/reviews', { event: 'APPROVE' }, 422, 'not permitted to approve'],
    ['POST pulls', { title: 'x', head: 'change', base: 'main' }, 403, 'not permitted to create'],
    [
      'POST actions/workflows/fullsend.yml/dispatches',
      { ref: 'main', inputs: { x: '1' } },
      422,
      'Unexpected inputs',
    ],
    ['GET /user', undefined, 403, 'not accessible'],
  ]) {
    const reply = await rest(route, body);
    expect([route, reply.status, JSON.stringify(reply.body)]).toEqual([
      route,
      status,
      expect.stringContaining(cause),
    ]);
  }
  expect(github.snapshot()).toEqual(before);
});

test('takes only a comment as the verdict on your own pull request', async () => {
  const author = clientOf(github, github.userToken('maintainer'));
  const statuses = [];
  for (const event of ['APPROVE', 'REQUEST_CHANGES', 'COMMENT'])
    statuses.push((await author.rest('POST pulls/2/reviews', { event, body: 'Mine' })).status);
  expect(statuses).toEqual([422, 422, 200]);
});

test('reports a custom role by its name, its base and its flags', async () => {
  repo.state.collaborators.maintainer = { name: 'releaser', base: 'maintain' };
  expect((await rest('GET collaborators/maintainer/permission')).body).toMatchObject({
    permission: 'write',
    role_name: 'releaser',
    user: { permissions: { push: true, maintain: true, admin: false } },
  });
  github.addAccount('Assistant', 'Bot');
  expect((await rest('GET collaborators/Assistant/permission')).status).toBe(404);
});

test('pages lists, 100 at most', async () => {
  for (let count = 0; count < 101; count++) repo.comment(1, `Comment ${count}`);
  const first = await rest('GET issues/1/comments?per_page=500');
  expect(first.body).toHaveLength(100);
  const next = /<http:\/\/[^/]+(.*)>; rel="next"/.exec(first.headers.get('link'))[1];
  expect((await rest(`GET ${next}`)).body.map(({ body }) => body)).toEqual(['Comment 100']);
});

test('fails the test that asks for an unknown route', async () => {
  const other = await startGitHub();
  await clientOf(other, 'none').rest('GET /emojis');
  await expect(other.close()).rejects.toThrow('GET /emojis');
});
