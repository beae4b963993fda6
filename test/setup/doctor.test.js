import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { examine } from '../../src/setup/doctor/doctor.js';
import { startGitHub } from '../world/github.js';
import { CALLER, CONFIG, installRoot, openCheckout } from './scene.js';

const [ONE_STEP, ISOLATED] = ['fullsend.yml', 'fullsend-isolated.yml'].map((name) =>
  readFileSync(join(installRoot, 'workflows', name), 'utf8'),
);
const HEALTHY = {
  collaborators: { owner: 'admin' },
  secrets: { ANTHROPIC_API_KEY: 'x' },
  variables: {},
  runners: [],
  allowedActions: 'all',
  actionsMayOpenPulls: true,
};

let github, repo, provider, key;
beforeAll(async () => {
  github = await startGitHub();
  repo = github.addRepo('acme/widgets');
  provider = createServer(({ url, headers }, response) =>
    response.writeHead(url === '/v1/models' && headers['x-api-key'] === 'good' ? 200 : 401).end(),
  );
  await once(provider.listen(0, '127.0.0.1'), 'listening');
  key = { ANTHROPIC_API_KEY: 'good', ANTHROPIC_BASE_URL: `http://127.0.0.1:${provider.address().port}` };
});
afterAll(() => Promise.all([github.close(), provider.close().closeAllConnections()]));

function scene({ files, env, shared, ...settings } = {}) {
  Object.assign(repo.state, HEALTHY, settings);
  repo.state.owner.shared = shared;
  return openCheckout(github, { [CALLER]: ONE_STEP, ...files }, { ...key, ...env });
}

async function doctor(options) {
  const { draft, surroundings } = scene(options);
  return examine({ ...surroundings, draft: draft(), admin: () => surroundings.openAdmin('acme/widgets') });
}

const caller = (from, to, text = ONE_STEP) => ({ files: { [CALLER]: text.replace(from, to) } });

test('a sound set-up passes every check, and nothing is written', async () => {
  const { code, stdout } = await scene().cli('doctor', '--json');
  expect(JSON.parse(stdout).checks.filter(({ status }) => status !== 'ok')).toEqual([]);
  expect([code, github.writes()]).toEqual([0, []]);
});

test('a problem fails the command, with its remedy', async () => {
  const { code, stdout } = await scene({ secrets: {} }).cli('doctor');
  expect([code, stdout]).toEqual([
    1,
    expect.stringMatching(/problem +secrets: .*\n +Run `gh secret set ANTHROPIC_API_KEY`/),
  ]);
});

test.each([
  ['workflow', 'problem', 'fullsend init', { files: { [CALLER]: 'on: push\njobs: { a: {} }' } }],
  ['workflow', 'problem', 'Correct its YAML', { files: { [CALLER]: 'on: [' } }],
  ['workflow', 'problem', '`handoff`', caller(/ +handoff: .*\n/, '')],
  [
    'workflow',
    'warning',
    'workflow_run.workflows',
    { files: { '.github/workflows/a.yml': 'name: Lint\non: pull_request' } },
  ],
  ['workflow', 'warning', 'fullsend migrate', caller('@v1', '@v0', ISOLATED)],
  ['default branch', 'problem', 'Commit it', { files: { [CONFIG]: '' } }],
  ['configuration', 'problem', 'true', { files: { [CONFIG]: 'kill_switch: maybe' } }],
  ['permissions', 'problem', '`contents: write`', caller('contents: write', 'contents: read')],
  ['permissions', 'problem', '`packages: read`', caller(/ +packages: read\n/, '', ISOLATED)],
  ['permissions', 'unknown', '`actions: write`', caller(/^permissions.*/m, '')],
  ['secrets', 'ok', undefined, { secrets: {}, shared: { secrets: { ANTHROPIC_API_KEY: 'x' } } }],
  ['secrets', 'problem', 'under `env`', caller(/ +ANTHROPIC.*\n/, '')],
  [
    'secrets',
    'problem',
    'FULLSEND_PRIVATE_KEY',
    { files: { [CALLER]: ISOLATED }, variables: { FULLSEND_APP_ID: '1' } },
  ],
  [
    'secrets',
    'problem',
    'id-token',
    {
      files: {
        [CALLER]: ONE_STEP.replace(/ +ANTHROPIC.*\n/, ''),
        [CONFIG]: 'inference: { bedrock: { role: arn } }',
      },
    },
  ],
  ['models', 'problem', 'runtime', { files: { [CONFIG]: 'runtime: codex' } }],
  [
    'kill switch',
    'problem',
    'Delete it',
    { shared: { variables: { ...Array(40).fill('x'), FULLSEND_KILL_SWITCH: 'true' } } },
  ],
  ['actions policy', 'problem', 'Turn it on', { allowedActions: null }],
  ['pull requests', 'warning', 'Allow GitHub Actions', { actionsMayOpenPulls: false }],
  [
    'runner version',
    'problem',
    '2.327.1',
    {
      ...caller('ubuntu-24.04', '[self-hosted, Big]'),
      runners: [{ name: 'a', labels: ['self-hosted', 'big'], version: '2.99.0' }],
    },
  ],
  [
    'runner version',
    'unknown',
    '2.336.0',
    caller('    with:\n', '    with:\n      runner_image: big\n', ISOLATED),
  ],
  ['runner sandbox', 'problem', 'ubuntu-24.04', caller('ubuntu-24.04', 'macos-latest')],
  ['local sandbox', 'warning', 'Docker', { env: { PATH: '/nowhere', FULLSEND_SANDBOX: 'openshell' } }],
  ['model key', 'problem', 'new key', { env: { ANTHROPIC_API_KEY: 'revoked' } }],
  ['model key', 'unknown', 'Export', { env: { ANTHROPIC_API_KEY: '' } }],
])('%s: %s, %s', async (check, status, remedy, options) => {
  expect(await doctor(options)).toContainEqual(
    expect.objectContaining({ check, status, ...(remedy && { remedy: expect.stringContaining(remedy) }) }),
  );
});

test('what the token may not read is unknown, never well and never wrong', async () => {
  const found = (await doctor({ collaborators: { owner: 'write' }, secrets: {} })).filter(
    ({ status }) => status !== 'ok',
  );
  expect(found.map(({ check, status }) => `${check}: ${status}`)).toEqual(
    ['secrets', 'models', 'kill switch', 'actions policy', 'pull requests'].map(
      (check) => `${check}: unknown`,
    ),
  );
});
