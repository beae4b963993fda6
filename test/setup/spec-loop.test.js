import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { loadConfig } from '../../src/config/config.js';
import { loadHarness } from '../../src/config/harness.js';
import { examine } from '../../src/setup/doctor/doctor.js';
import { initCheckout } from '../../src/setup/init/init.js';
import { startGitHub } from '../world/github.js';
import { CALLER, CONFIG, openCheckout } from './scene.js';

const CHECKS = '.github/workflows/fullsend-spec-check.yml';
const SCHEDULE = '.github/workflows/fullsend-spec-schedule.yml';
const GO = { 'go.mod': 'module widgets\n' };

let github, repo;
beforeAll(async () => {
  github = await startGitHub();
  repo = github.addRepo('acme/widgets', { collaborators: { owner: 'admin' } });
});
afterAll(() => github.close());

function init(checkout, flags, name) {
  return initCheckout(
    flags,
    { draft: checkout.draft(), top: checkout.top, repo: name },
    checkout.surroundings,
  );
}

test('init --spec writes a set-up that validates, creates the labels, and changes nothing the second time', async () => {
  const checkout = openCheckout(github, GO);
  await init(checkout, { spec: true }, 'acme/widgets');

  expect(parse(checkout.read(CONFIG)).spec_loop).toMatchObject({
    enabled: true,
    test_command: 'go test ./...',
  });
  expect(parse(checkout.read(CHECKS)).jobs.checks.steps[1]).toEqual({ run: 'go mod download' });
  expect(checkout.read(CHECKS)).not.toContain('secrets.');
  expect(parse(checkout.read(SCHEDULE)).jobs.schedule.concurrency['cancel-in-progress']).toBe(false);
  expect(parse(checkout.read(CALLER))['run-name']).toMatch(/^fullsend #\$\{\{/);
  expect(checkout.read('.agents/skills/spec-drafting/SKILL.md')).toContain('name: spec-drafting');
  expect(checkout.read('spec/requirements/.gitkeep')).toBe('');
  expect(JSON.stringify(github.writes())).toContain('ready-for-tests');
  expect(await checkout.cli('validate')).toMatchObject({
    code: 0,
    stdout: expect.not.stringContaining('warning'),
  });

  const { files } = await init(checkout, { spec: true });
  expect(files.filter(({ state }) => state !== 'unchanged')).toEqual([]);
}, 60_000);

test("it adds to a set-up that is there, and the user's own harness keeps to the loop", async () => {
  const checkout = openCheckout(github, {
    [CONFIG]: '# ours\nagents:\n  - { name: code, source: harness/code.yaml }\n',
    '.fullsend/harness/code.yaml': 'base: builtin:code\ntimeout_minutes: 7\n',
    '.github/workflows/agents.yml':
      'name: Agents\non: issues\njobs:\n  go:\n    steps:\n      - uses: fullsend-ai/fullsend@v1\n        with: { app-id: "1", private-key: KEY }\n',
  });
  await init(checkout, { spec: true });

  expect(checkout.read(CONFIG)).toContain('# ours');
  const { on, jobs } = parse(checkout.read(SCHEDULE));
  expect(on.workflow_run.workflows).toEqual(['Agents', 'fullsend-spec-check']);
  expect(jobs.schedule.steps[0].with).toEqual({
    command: 'spec-schedule',
    'app-id': '1',
    'private-key': 'KEY',
  });
  expect(parse(checkout.read(CHECKS)).jobs.checks.steps).toHaveLength(2);
  const { sources } = checkout.draft();
  const { config } = await loadConfig(sources);
  expect(config.workflow).toBe('agents.yml');
  expect((await loadHarness('code', config, sources)).harness).toMatchObject({
    timeout_minutes: 7,
    pre_script: 'builtin:spec-code',
  });
});

test('beside the reusable workflows, the scheduler is one too, and so has their identity', async () => {
  const checkout = openCheckout(github);
  await init(checkout, { spec: true, isolated: true, app: true });

  const { permissions, jobs } = parse(checkout.read(SCHEDULE));
  expect(permissions['id-token']).toBe('write');
  expect(jobs.schedule).toEqual({
    if: expect.any(String),
    concurrency: expect.any(Object),
    uses: 'fullsend-ai/fullsend/.github/workflows/reusable-spec-schedule.yml@v1',
    secrets: { FULLSEND_PRIVATE_KEY: '${{ secrets.FULLSEND_PRIVATE_KEY }}' },
  });
});

const pulls = (approvals = 0, methods = ['squash']) => ({
  type: 'pull_request',
  parameters: { required_approving_review_count: approvals, allowed_merge_methods: methods },
});
const checks = (strict = true, context = 'fullsend-spec') => ({
  type: 'required_status_checks',
  parameters: { strict_required_status_checks_policy: strict, required_status_checks: [{ context }] },
});
const QUEUE = { type: 'merge_queue', parameters: { merge_method: 'SQUASH' } };

test.each([
  ['strict', false, [pulls(1), checks()], []],
  ['queue', true, [pulls(), checks(false), QUEUE], []],
  ['strict', false, [], [/problem.*past the gate/, /problem.*red pull request/]],
  [
    'strict',
    false,
    [pulls(0, ['merge']), checks(false, 'ci')],
    [/red pull/, /fail together/, /warning.*squashing/],
  ],
  ['queue', true, [pulls(1), checks()], [/no merge queue/, /warning.*requires 1 .* can give 0/]],
  ['queue', false, [pulls(), checks(), QUEUE], [/problem.*job's token cannot/]],
])('doctor, for merge: %s, an App: %s, and rules %#', async (merge, app, rules, expected) => {
  repo.state.rules = rules;
  const checkout = openCheckout(github, { [CONFIG]: `spec_loop: { merge: ${merge} }\n` });
  await init(checkout, { spec: true, app });
  const { surroundings } = checkout;
  const verdicts = await examine({
    ...surroundings,
    draft: checkout.draft(),
    admin: () => surroundings.openAdmin('acme/widgets'),
  });

  const own = verdicts.filter(({ check }) => check.startsWith('spec '));
  expect(new Set(own.map(({ check }) => check)).size).toBe(3);
  expect(
    own.filter(({ status }) => status !== 'ok').map(({ status, detail }) => `${status}: ${detail}`),
  ).toEqual(expected.map((text) => expect.stringMatching(text)));
});
