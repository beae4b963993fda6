import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { createRunner } from './actions.js';
import { clientOf } from './client.js';
import { startGitHub } from './github.js';

const MANIFEST = `
inputs: { github-token: { default: '\${{ github.token }}' }, command: { default: auto }, agent: {} }
runs: { using: node24, main: main.mjs, post: post.mjs }
`;
const toolkit = (name) => new URL(`../../node_modules/@actions/${name}/lib/${name}.js`, import.meta.url).href;
const PRELUDE = `
import * as core from '${toolkit('core')}';
const { env } = process;
const api = (path, body) => fetch(env.GITHUB_API_URL + '/repos/acme/widgets/' + path, {
  method: body ? 'POST' : 'GET',
  headers: { authorization: 'token ' + core.getInput('github-token') },
  body: JSON.stringify(body),
});
`;

let github, repo;
beforeEach(async () => {
  github = await startGitHub();
  repo = github.addRepo();
});
afterEach(() => github.close());

/** A runner for a small action made of these two scripts. */
function runnerOf({ main, post = '' }, options) {
  const actionDir = mkdtempSync(join(github.site.directory, 'action-'));
  writeFileSync(join(actionDir, 'action.yml'), MANIFEST);
  writeFileSync(join(actionDir, 'main.mjs'), PRELUDE + main);
  writeFileSync(join(actionDir, 'post.mjs'), post && PRELUDE + post);
  return createRunner(github, { actionDir, ...options });
}

test('runs main and post in an environment of its own, with a token and a run that end with the job', async () => {
  const actions = runnerOf({
    main: `
      core.setSecret('hush');
      core.setOutput('env', env);
      core.setOutput('run', await (await api('actions/runs/' + env.GITHUB_RUN_ID)).json());
      core.saveState('note', 'two\\nlines');
      await core.summary.addRaw('Done.').write();
      core.setFailed('It broke.');`,
    post: `core.warning(core.getState('note'));`,
  });
  repo.openIssue();
  const [result] = await actions.drain();

  expect(result).toMatchObject({
    code: 1,
    conclusion: 'failure',
    trigger: 'issues.opened',
    summary: 'Done.',
  });
  expect(result).toMatchObject({ errors: ['It broke.'], warnings: ['two\nlines'], masks: ['hush'] });
  expect(result.log).not.toContain('hush');
  const env = JSON.parse(result.outputs.env);
  expect(env).toMatchObject({ INPUT_COMMAND: 'auto', INPUT_AGENT: '', GITHUB_SHA: repo.sha('main') });
  expect(env).not.toHaveProperty('JEST_WORKER_ID');
  expect(JSON.parse(result.outputs.run).status).toBe('in_progress');
  const run = `GET actions/runs/${result.runId}`;
  expect((await clientOf(github, repo.token()).rest(run)).body.conclusion).toBe('failure');
  expect((await clientOf(github, env['INPUT_GITHUB-TOKEN']).rest(run)).status).toBe(401);
});

test('drains the events that the workflow listens for, and passes on the inputs of a dispatch', async () => {
  const actions = runnerOf({
    main: `
      core.setOutput('agent', core.getInput('agent'));
      if (env.GITHUB_EVENT_NAME === 'issues') {
        await api('issues/1/labels', { labels: ['ready-to-code'] });
        await api('actions/workflows/fullsend.yml/dispatches', { ref: 'main', inputs: { agent: 'code' } });
      }`,
  });
  repo.push('main', { a: '1' });
  repo.close(repo.openIssue());
  const results = await actions.drain();
  expect(results.map(({ trigger, outputs }) => [trigger, outputs.agent])).toEqual([
    ['issues.opened', ''],
    ['workflow_dispatch', 'code'],
  ]);
});

test("gives a fork's pull request no secrets and no way to write", async () => {
  const main = `core.setOutput('seen', [env.KEY, env.GITHUB_REF, (await api('issues/1/comments', { body: 'x' })).status]);`;
  repo.openPull({ files: { a: '1' } });
  repo.openPull({ files: { a: '1' }, fork: true });
  const results = await runnerOf({ main }, { secrets: { KEY: 'dummy' } }).drain();
  expect(results.map(({ outputs }) => JSON.parse(outputs.seen))).toEqual([
    ['dummy', 'refs/pull/1/merge', 201],
    ['', 'refs/pull/2/merge', 403],
  ]);
});

test.each([
  ['cancel', 'SIGINT', 'cancelled'],
  ['kill', 'SIGKILL', 'failure'],
])('runs post after %s', async (stop, signal, conclusion) => {
  const actions = runnerOf({
    main: `await api('issues/1/comments', { body: 'Started' });`,
    post: `await api('issues/1/comments', { body: 'Stopped' });`,
  });
  repo.openIssue();
  const job = actions.start(actions.next());
  github.fault(/^POST/, { applied: true, hang: true, run: job[stop] });
  expect(await job.done).toMatchObject({ signal, conclusion, post: { code: 0 } });
  expect(repo.thread(1).comments.map(({ body }) => body)).toEqual(['Started', 'Stopped']);
});

test('serves the real artifact client, within a run and from a later one', async () => {
  const actions = runnerOf({
    main: `
      import { readFileSync, writeFileSync } from 'node:fs';
      import client from '${toolkit('artifact')}';
      writeFileSync('result.json', env.GITHUB_RUN_ID);
      await client.uploadArtifact('outcome', ['result.json'], '.', { retentionDays: 7 });
      const token = core.getInput('github-token');
      const findBy = env.EARLIER && { token, workflowRunId: env.EARLIER, repositoryOwner: 'acme', repositoryName: 'widgets' };
      const { artifacts: [{ id, digest }] } = await client.listArtifacts(findBy ? { findBy } : {});
      const { digestMismatch } = await client.downloadArtifact(id, { path: 'out', expectedHash: digest, findBy });
      core.setOutput('read', [readFileSync('out/result.json', 'utf8'), digestMismatch]);`,
  });
  repo.openIssue();
  const event = actions.next();
  const first = await actions.run(event);
  const second = await actions.run(event, { env: { EARLIER: String(first.runId) } });
  for (const { outputs, log } of [first, second])
    expect(outputs.read ?? log).toBe(`["${first.runId}",false]`);
  expect(github.artifacts().map(({ runId }) => runId)).toEqual([first.runId, second.runId]);
});
