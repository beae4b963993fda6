import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { ciNames, parseWorkflow } from '../../src/setup/callers.js';
import { detectCommands } from '../../src/setup/init/commands.js';
import { initCheckout } from '../../src/setup/init/init.js';
import { rollOut } from '../../src/setup/init/rollout.js';
import { sha256 } from '../config/upstream.js';
import { startGitHub } from '../world/github.js';
import { CALLER, CONFIG, log, openCheckout } from './scene.js';

const NODE = {
  'package.json': '{"scripts":{"test":"jest"}}',
  'package-lock.json': '{}',
  '.github/workflows/test.yml': 'name: Unit tests\non: [push, pull_request]\n',
};
const collaborators = { owner: 'admin' };

let github;
beforeAll(async () => {
  github = await startGitHub();
  github.addRepo('acme/widgets', { collaborators });
});
afterAll(() => github.close());

function init(checkout, flags, more) {
  const place = { draft: checkout.draft(), top: checkout.top, repo: 'acme/widgets' };
  return initCheckout(flags, place, { ...checkout.surroundings, ...more });
}

function answering(...answers) {
  const questions = [];
  return {
    questions,
    attended: true,
    ask: async (question, usual) => (questions.push(question), answers.shift() || usual),
  };
}

test.each([[[]], [['--isolated']]])(
  'init %j writes at most 40 lines that validate, and uploads no key unasked',
  async (flags) => {
    const checkout = openCheckout(github, NODE, { ANTHROPIC_API_KEY: 'dummy-key' });
    const { code, stdout } = await checkout.cli('init', ...flags);
    expect([code, stdout]).toEqual([0, expect.stringContaining('gh secret set ANTHROPIC_API_KEY')]);
    expect((checkout.read(CALLER) + checkout.read(CONFIG)).split('\n').length - 1).toBeLessThanOrEqual(40);
    expect(parse(checkout.read(CALLER)).on.workflow_run.workflows).toEqual([
      'Unit tests',
      'fullsend-fork-pr',
    ]);
    expect(parse(checkout.read(CONFIG)).agents[1]).toEqual({
      name: 'fix',
      harness: { setup: ['npm ci'], verify: ['npm test'] },
    });
    expect(checkout.ghCalls()).toEqual([]);
    expect((await checkout.cli('validate', '--strict')).code).toBe(0);
  },
);

test('a person is told when each agent runs, and their answers are written', async () => {
  const checkout = openCheckout(github, NODE, { OPENAI_API_KEY: 'dummy-key\n' });
  const dialogue = answering('Review, code', 'y', '');
  const { done } = await init(checkout, {}, { dialogue });
  expect(dialogue.questions[0]).toMatch(/retro +runs when a pull request is closed/);
  expect(parse(checkout.read(CONFIG))).toMatchObject({
    roles: ['coder', 'review'],
    public: ['review'],
    agents: [{ name: 'code' }, { name: 'fix', enabled: false }],
  });
  expect(checkout.read('.github/workflows/fullsend-fork-pr.yml')).toContain('pull_request');
  expect(checkout.read(CALLER).match(/secrets\.\w+/g)).toEqual(['secrets.OPENAI_API_KEY']);
  expect(done).toEqual(['Set the secret OPENAI_API_KEY of acme/widgets.']);
  expect([checkout.ghInput('OPENAI_API_KEY'), checkout.ghCalls().join().includes('dummy-key')]).toEqual([
    'dummy-key',
    false,
  ]);
});

test('a file that is there stays unless the person says otherwise, and no second caller is added', async () => {
  const own = {
    '.fullsend/config.yml': 'roles: []\n',
    '.github/workflows/agents.yaml':
      'on: issues\njobs: { a: { steps: [{ uses: fullsend-ai/fullsend@v1 }] } }\n',
  };
  const checkout = openCheckout(github, own);
  expect((await init(checkout, {})).files).toEqual(Object.keys(own).map((path) => ({ path, state: 'kept' })));
  await init(
    checkout,
    { agents: 'all', public: false, setSecret: false },
    { dialogue: answering('', 'yes') },
  );
  expect(checkout.read('.fullsend/config.yml')).toBe('roles: []\n');
  expect(checkout.read('.github/workflows/agents.yaml')).toContain('workflow_dispatch');
  expect((await init(checkout, { force: true })).files.map(({ state }) => state)).toEqual([
    'replaced',
    'unchanged',
  ]);
  expect(checkout.read(CALLER)).toBeUndefined();
});

test('Vertex gets its two secrets and an identity token', async () => {
  const checkout = openCheckout(github);
  await init(checkout, { provider: 'vertex' });
  expect(parse(checkout.read(CALLER)).permissions['id-token']).toBe('write');
  expect(checkout.read(CALLER).match(/(?<=secrets\.)\w+/g)).toEqual([
    'FULLSEND_GCP_WIF_PROVIDER',
    'FULLSEND_GCP_PROJECT_ID',
  ]);
});

test.each([
  [{ agents: 'reveiw' }, 'Did you mean `review`?'],
  [{ provider: 'acme' }, 'Choose one of anthropic'],
  [{ preset: 'https://github.com/acme/presets/blob/main/a.yaml' }, 'has no valid hash'],
])('%j is refused before anything is written', async (flags, message) => {
  const checkout = openCheckout(github);
  await expect(init(checkout, flags)).rejects.toThrow(message);
  expect(checkout.read(CONFIG)).toBeUndefined();
});

test('--app takes only its own callback, and the key goes to a secret alone', async () => {
  const checkout = openCheckout(github);
  const statuses = [];
  async function browse(message) {
    const page = (await (await fetch(/http:\S+/.exec(message)[0])).text()).replaceAll('&#34;', '"');
    const [, action, manifest] = /action="(.*)">\n.*value="(.*)"><button/.exec(page);
    const back = github.acceptManifest(JSON.parse(manifest), new URL(action).searchParams.get('state'));
    statuses.push(new URL(action).pathname);
    for (const url of [back.replace(/state=.*/, 'state=other'), new URL('/', back), back])
      statuses.push((await fetch(url)).status);
  }
  let browsing;
  const { todo, failed } = await init(
    checkout,
    { app: true },
    { log: { ...log, info: (text) => (browsing = browse(text)) } },
  );
  await browsing;
  const app = github.site.apps.at(-1);
  expect([failed, ...statuses]).toEqual([false, '/organizations/acme/settings/apps/new', 400, 400, 200]);
  expect([checkout.ghInput('FULLSEND_PRIVATE_KEY'), checkout.ghInput('FULLSEND_APP_ID')]).toEqual([
    app.privateKey,
    String(app.id),
  ]);
  expect([todo, checkout.ghCalls(), checkout.read(CALLER), checkout.read(CONFIG)].join()).not.toContain(
    'BEGIN',
  );
  expect(todo.join()).toContain('/apps/fullsend-acme/installations/new');
  expect(checkout.read(CALLER)).toContain('private-key: ${{ secrets.FULLSEND_PRIVATE_KEY }}');
});

test('no App is made where its key could not be stored', async () => {
  const apps = github.site.apps.length;
  const { failed, todo } = await init(openCheckout(github, {}, { GH_REFUSES: 'acme/widgets' }), {
    app: true,
  });
  expect([failed, github.site.apps.length, todo.join()]).toEqual([
    true,
    apps,
    expect.stringContaining('gh auth login'),
  ]);
});

test('a preset reaches each repository once, past one that fails and a run that was cut short', async () => {
  const text = 'roles: [review, coder]\n';
  github.addRepo('acme/presets', { files: { 'base.yaml': text } });
  const preset = `${github.serverUrl}/acme/presets/blob/main/base.yaml#sha256=${sha256(text)}`;
  const api = github.addRepo('acme/api', { collaborators, files: { ...NODE, [CALLER]: null } });
  const web = github.addRepo('acme/web', { collaborators, files: { [CONFIG]: '# ours\n', [CALLER]: null } });
  github.addRepo('acme/locked');
  const checkout = openCheckout(github);
  const flags = { preset, repos: ['acme/locked,acme/api', 'acme/web', 'ACME/api'] };
  const states = async () =>
    (await rollOut(flags, checkout.draft(), checkout.surroundings)).repos.map(({ state }) => state);

  github.fault(/POST \/repos\/acme\/web\/pulls/, { status: 500 });
  const { code, stdout } = await checkout.cli(
    'init',
    '--yes',
    '--json',
    '--preset',
    preset,
    '--repo',
    ...flags.repos,
  );
  expect([code, ...JSON.parse(stdout).repos.map(({ state }) => state)]).toEqual([
    1,
    'failed',
    'opened',
    'failed',
  ]);
  expect(await states()).toEqual(['failed', 'already open', 'opened']);
  for (const repo of [api, web]) repo.merge(1, { by: 'owner' });
  expect(await states()).toEqual(['failed', 'up to date', 'up to date']);

  expect([api, web].map((repo) => repo.threads().length)).toEqual([1, 1]);
  expect([web.file('main', '.fullsend/config.base.yaml'), web.file('main', CONFIG)]).toEqual([
    text,
    '# ours\n',
  ]);
  expect(Object.keys(parse(api.file('main', CONFIG)))).toEqual(['agents']);
  expect(api.file('main', CALLER)).toContain('[Unit tests, fullsend-fork-pr]');
  expect(checkout.read(CONFIG)).toBeUndefined();
  await expect(
    rollOut({ ...flags, preset: preset.replace(/.{4}$/, '0000') }, checkout.draft(), checkout.surroundings),
  ).rejects.toThrow('has the hash');
}, 60_000);

test.each([
  [{ 'package.json': '\uFEFF{"scripts":{"test":"x"}}', 'pnpm-lock.yaml': '' }, 'corepack pnpm test'],
  [
    { 'package.json': '{"scripts":{"test":"echo \\"Error: no test specified\\""}}', 'go.mod': '' },
    'go test ./...',
  ],
  [{ 'pyproject.toml': '[tool.pytest]', 'uv.lock': '' }, 'uv run pytest'],
  [{ 'Cargo.toml': '', Makefile: 'all:\r\ntest: all\r\n' }, 'make test'],
  [{ Makefile: 'test := 1\n' }, undefined],
])('detects the test command of %j', async (files, command) => {
  const tree = { list: async () => Object.keys(files), read: async (path) => files[path] };
  expect((await detectCommands(tree)).verify[0]).toBe(command);
});

test('CI is what runs on the branch of a pull request, and its name is no pattern', () => {
  const texts = [
    'name: C++ [x]\non: pull_request',
    'on: push',
    'name: Deploy\non: { push: { branches: [main] } }',
    'name: Release\non: { push: { tags: [v*] } }',
    'on: [',
  ];
  expect(ciNames(texts.map((text, index) => parseWorkflow(text, `${index}.yml`)))).toEqual([
    'C\\+\\+ \\[x\\]',
    '1.yml',
  ]);
});

test('--force with --spec leaves the configuration alone, and a preset decides what it sets', async () => {
  const preset = 'roles: [triage, coder, review]\nspec_loop: { test_command: make ci }\n';
  const checkout = openCheckout(github, { ...NODE, '.fullsend/config.base.yaml': preset });
  await init(checkout, {});
  await checkout.edit((draft) => draft.set(CONFIG, ['kill_switch'], true));
  await init(checkout, { spec: true, force: true });
  expect(await checkout.draft().config()).toMatchObject({
    kill_switch: true,
    roles: ['triage', 'coder', 'review'],
    spec_loop: { enabled: true, test_command: 'make ci', merge: 'strict' },
  });
});

test('an agent can be removed from what init wrote', async () => {
  const checkout = openCheckout(github, NODE);
  await checkout.cli('init');
  expect(await checkout.cli('agent', 'remove', 'code')).toMatchObject({ code: 0 });
});

test.each([
  ['github.company.example', 0],
  ['work.alias', 1],
])('a key goes to GitHub only if the origin %s leads there', async (host, calls) => {
  const checkout = openCheckout(github, NODE, { ANTHROPIC_API_KEY: 'dummy-key' });
  const ssh = `#!/bin/sh\n[ "$3" = work.alias ] && echo hostname ${new URL(github.serverUrl).hostname}`;
  writeFileSync(`${checkout.environment.HOME}/ssh`, ssh, { mode: 0o755 });
  await checkout.cli('validate');
  const url = `git@${host}:acme/widgets.git`;
  execFileSync('git', ['remote', 'set-url', 'origin', url], { cwd: checkout.top, env: checkout.environment });
  await checkout.cli('init', '--yes', '--set-secret');
  expect(checkout.ghCalls()).toHaveLength(calls);
});

test('a file is no --fullsend-dir', async () => {
  const checkout = openCheckout(github, { [CONFIG]: 'roles: [' });
  const { code, stderr } = await checkout.cli('validate', '--fullsend-dir', CONFIG);
  expect([code, stderr]).toEqual([1, expect.stringContaining('is a file')]);
});
