import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { startGitLab } from '../world/gitlab.js';
import { BOT, STRANGER, TOKEN } from '../world/gitlab/project.js';
import { cli, ISSUE, sampleFiles } from './scene.js';

let gitlab, home;
afterEach(() => gitlab.close());

async function open(config, files) {
  const settings = JSON.stringify({ forge: 'gitlab', runtime: 'dummy', ...config });
  gitlab = await startGitLab({ files: { ...sampleFiles(), '.fullsend/config.yaml': settings, ...files } });
  home = mkdtempSync(join(gitlab.project.directory, 'home-'));
  return gitlab.project;
}

function fullsend(args, env) {
  return cli(args, { cwd: home, env: { HOME: home, TMPDIR: home, ...gitlab.env, ...env } });
}

let jobs = 0;
async function poll(code = 0) {
  const result = await fullsend(['poll', '--forge', 'gitlab', '--json'], { CI_JOB_ID: String(++jobs) });
  expect(result).toMatchObject({ code, stderr: expect.not.stringContaining(TOKEN) });
  return JSON.parse(result.stdout).runs.map(({ agent, result }) => `${agent}: ${result}`);
}

test('one poll takes an issue to a merge request that is ready, and the next ones see to the rest', async () => {
  const agents = ['code', 'fix'].map((name) => ({ name, harness: { verify: ['node pages.test.mjs'] } }));
  const project = await open({ agents });
  const issue = project.openIssue({ title: ISSUE.title, description: ISSUE.body });

  expect(await poll()).toEqual(
    ['triage', 'code', 'review', 'fix', 'review'].map((name) => `${name}: success`),
  );
  const [request] = project.merge_requests;
  expect(request).toMatchObject({
    iid: issue.iid,
    author: BOT,
    labels: ['ready-for-merge', 'ready-for-review'],
  });
  expect(project.closes(request)).toEqual([issue]);
  expect(project.git.fileAt(request.sha, 'pages.mjs')).toContain('Math.ceil');
  expect(request.notes.filter(({ position }) => position)).toMatchObject([
    { position: { new_path: 'pages.mjs', new_line: 2 }, resolved: true },
    { resolved: true },
  ]);
  const shown = [request.description, ...[...issue.notes, ...request.notes].map(({ body }) => body)];
  expect(shown.join('\n')).not.toMatch(/GitHub|#1000/);
  expect(readdirSync(join(home, 'fullsend-outcomes'))).toHaveLength(5);

  const refused = project.note(issue, '/fs-triage', STRANGER);
  const command = project.note(issue, '/fs-prioritize');
  project.merge(request);
  expect((await poll()).sort()).toEqual(['prioritize: success', 'retro: success']);
  expect([refused, command].map(({ awards }) => awards.map(({ name }) => name))).toEqual([
    ['confused'],
    ['eyes'],
  ]);
  expect(await poll()).toEqual([]);
}, 180_000);

test('an entity trigger starts its agent once, and only from a schedule on the default branch', async () => {
  const harness = { entity_kinds: {}, trigger: 'entity.receipt == null' };
  const project = await open({
    roles: ['prioritize'],
    entity_discovery: { enabled: true, agents: ['prioritize'] },
    agents: [{ name: 'prioritize', harness }],
  });
  const issue = project.openIssue({ title: ISSUE.title, created_at: '2020-01-01T00:00:00.000Z' });
  project.runningPipeline = project.addPipeline({ source: 'schedule', ref: 'other', status: 'running' });
  expect(await poll(1)).toEqual([]);

  project.runningPipeline.ref = 'main';
  expect(await poll()).toEqual(['prioritize: success']);
  expect(issue.notes.filter(({ internal }) => internal)).toEqual([]);
  expect(await poll()).toEqual([]);
}, 60_000);

test('run works on one issue from a terminal', async () => {
  const issue = (await open()).openIssue({ title: ISSUE.title, description: ISSUE.body });
  expect(await fullsend(['run', 'triage', '1', '--forge', 'gitlab', '--yes'])).toMatchObject({ code: 0 });
  expect(issue.labels).toEqual(['bug', 'ready-to-code']);
}, 60_000);

test("init writes a job whose command runs, and leaves a project's own pipeline alone", async () => {
  await open();
  execFileSync('git', ['init', '--quiet', home]);
  const read = (path) => parse(readFileSync(join(home, path), 'utf8'));
  const init = () => fullsend(['init', '--forge', 'gitlab', '--yes', '--force']);

  expect(await init()).toMatchObject({ code: 0, stdout: expect.stringContaining('FULLSEND_FORGE_TOKEN') });
  expect(read('.fullsend/config.yaml').forge).toBe('gitlab');
  const { script } = read(read('.gitlab-ci.yml').include[0].local).fullsend;
  expect(await fullsend(script.at(-1).split(' ').slice(2))).toMatchObject({ code: 0 });

  writeFileSync(join(home, '.gitlab-ci.yml'), 'build: { script: make }\n');
  expect((await init()).stdout).toContain('Add `local: .gitlab/ci/fullsend.yml`');
  expect(read('.gitlab-ci.yml')).toEqual({ build: { script: 'make' } });
}, 60_000);

test('a later event in the same poll gets a run that sees what was written in between', async () => {
  const project = await open({ roles: ['triage'] });
  const issue = project.openIssue({
    title: ISSUE.title,
    created_at: new Date(Date.now() - 60_000).toISOString(),
  });
  project.label(issue, ['ready-for-triage']);
  expect(await poll()).toEqual(['triage: success', 'triage: success']);
});
