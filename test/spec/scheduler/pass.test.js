import { afterEach, expect, test } from '@jest/globals';
import { withMarkers } from '../../../src/state/markers.js';
import { stateMarker } from '../../../src/state/state.js';
import { cli } from '../../e2e/scene.js';
import { createRunner } from '../../world/actions.js';
import { createRun } from '../../world/github/model/runs.js';
import { openBoard, saveChecks } from './scene.js';

const BRANCH = 'agent/2-add-up-the-cart';
let scene;
afterEach(() => scene.github.close());

const labelsOf = (number) => scene.repo.thread(number).labels.toSorted();
const stateText = (number) =>
  scene.repo.thread(number).comments.find(({ body }) => body.includes('spec:state')).body;
const written = ({ requests }) => requests.filter(({ write }) => write);

async function planned(options) {
  scene = await openBoard(options);
  scene.report();
  scene.plan();
  return scene;
}

function green(number, stage) {
  saveChecks(scene.repo, { number, published: { check: { stage, outcome: 'green', fault: null, req: [] } } });
}

function approve(number) {
  const { repo, bot } = scene;
  const memory = {
    version: 1,
    outcome: 'x',
    head: repo.sha(BRANCH),
    patch: 'x',
    verdict: 'approve',
    findings: [],
  };
  repo.comment(number, withMarkers([stateMarker({ comments: [] }, 'review', { memory }).marker], ''), {
    by: bot,
  });
  repo.label(number, ['ready-for-merge'], { by: bot });
}

test.each([
  ['GITHUB_TOKEN', 'queue', ['plan', 'test-author', 'code', 'review']],
  ['app', 'strict', ['ready-to-plan', 'ready-for-tests', 'ready-to-code', 'ready_for_review']],
  ['mint', 'queue', ['ready-to-plan', 'ready-for-tests', 'ready-to-code', 'ready_for_review']],
])('as %s in %s mode, takes a requirement to its proof', async (identity, merge, starts) => {
  scene = await openBoard({ identity, loop: { merge }, strict: identity !== 'mint' });
  const { repo, bot, ids } = scene;
  scene.report();
  expect((await scene.pass()).events).toContain(starts[0]);
  scene.plan();
  expect((await scene.pass()).events).toContain(starts[1]);
  expect([labelsOf(1), labelsOf(2)]).toEqual([
    ['implementing'],
    ['assignment-active', 'attempt:1', 'kind:managed', 'ready-for-tests'],
  ]);

  const pull = repo.openPull({ branch: BRANCH, files: { 'tests/a.js': 'test' }, draft: true, by: bot });
  scene.mark(2, 'result', { seq: 1, outcome: 'pushed' });
  green(pull, 'red-first');
  expect((await scene.pass()).events).toContain(starts[2]);
  repo.push(BRANCH, { 'src/0.js': 'code' }, { by: bot });
  scene.mark(2, 'result', { seq: 2, outcome: 'pushed' });
  green(pull, 'full');
  expect((await scene.pass()).events).toContain(starts[3]);
  expect(repo.state.items[pull - 1].draft).toBe(false);

  approve(pull);
  repo.push('main', { 'other.js': 'moved on' });
  scene.report();
  await scene.pass();
  if (identity !== 'mint') {
    expect(repo.file(BRANCH, 'other.js')).toBe('moved on');
    green(pull, 'full');
    approve(pull);
    await scene.pass();
  }
  const { merged, enqueued = false } = repo.state.items[pull - 1];
  expect({ merged, enqueued }).toEqual({ merged: identity === 'app', enqueued: identity === 'mint' });
  if (!merged) repo.merge(pull);

  scene.report(ids);
  const { failures } = await scene.pass();
  expect([repo.thread(1).state, repo.thread(2).state, failures, scene.warnings]).toEqual([
    'closed',
    'closed',
    [],
    [],
  ]);
  expect(stateText(2)).toContain(`Proven at ${repo.sha('main')}.`);
  expect(written(await scene.pass())).toEqual([]);
});

test('a pass with nothing to do on 50 issues makes four requests and no write', async () => {
  await planned({ count: 50, identity: 'GITHUB_TOKEN' });
  while ((await scene.pass()).actions.length > 0);
  const idle = await scene.pass();
  expect([idle.requests.length, written(idle), idle.status.queued.length]).toEqual([4, [], 47]);
  expect(stateText(51)).toContain('Waits for a free slot.');
});

test.each([/actions\/runs$/, /graphql/, /artifacts$/, /zip$/])(
  'writes nothing when %s cannot be read',
  async (path) => {
    await planned({ identity: 'GITHUB_TOKEN' });
    scene.github.fault((request) => path.test(request.path), { status: 403, times: 9 });
    await expect(scene.pass()).rejects.toThrow();
    expect(scene.github.writes()).toEqual([]);
  },
);

test('names a broken record, marker and report, and goes on with the rest', async () => {
  const { repo, ids, bot } = await planned({ count: 3 });
  repo.push('main', { [`spec/requirements/${ids[0]}.yaml`]: 'id: x\nid: y' });
  repo.edit(3, { body: '<!-- fullsend:spec:managed {"source": -->\n', by: bot });
  saveChecks(repo, { published: { evidence: '{"version":1' } });
  const { status } = await scene.pass();
  expect(status.problems.map((problem) => problem.split(': ')[0])).toEqual([
    `spec/requirements/${ids[0]}.yaml:2`,
    `evidence-${repo.sha('main')}/evidence.json:1`,
    `${repo.url}/issues/3:1`,
  ]);
  expect([status.report, status.running.map(({ number }) => number)]).toEqual(['missing', [4]]);
});

test.each([
  ['another workflow', { file: 'other.yml' }],
  ['a pull request', { event: 'pull_request' }],
  ['another branch', { branch: 'topic' }],
])('takes no report from %s, and asks for one', async (_, fields) => {
  scene = await openBoard();
  scene.report(scene.ids, fields);
  const { status, events } = await scene.pass();
  expect([status.report, events.includes('workflow_dispatch')]).toEqual(['missing', true]);
});

test.each([
  ['maintainer', 1],
  ['stranger', 0],
])('a marker that %s edited last counts %d times', async (by, count) => {
  const { repo } = await planned();
  repo.edit(2, { body: `${repo.thread(2).body}\nA note.`, by });
  expect((await scene.pass()).status.running).toHaveLength(count);
});

test('finds a run by its name, and starts again one that ended with no result', async () => {
  const { repo, github } = await planned({ identity: 'GITHUB_TOKEN' });
  const now = new Date(Date.now() - 3_600_000);
  await scene.pass({ now });
  const about = {
    name: 'fullsend',
    file: 'fullsend.yml',
    event: 'workflow_dispatch',
    actor: github.site.account('maintainer'),
  };
  const run = createRun(repo.state, { ...about, title: 'fullsend #2 test-author' });
  expect((await scene.pass()).events).toEqual([]);
  Object.assign(run, { status: 'completed', conclusion: 'failure' });
  expect((await scene.pass({ now })).events).toEqual(['test-author']);
});

test("one issue's failure does not stop the others, and the next pass repairs it", async () => {
  const { github } = await planned({ count: 2 });
  github.fault(/POST .*issues\/2\/labels/, { status: 403 });
  expect((await scene.pass()).failures).toEqual([expect.stringMatching(/^#2: /)]);
  expect(labelsOf(3)).toContain('ready-for-tests');
  await scene.pass();
  expect(labelsOf(2)).toContain('assignment-active');
});

test('closes nothing if main moves during the pass', async () => {
  const { repo, github, ids } = await planned();
  repo.close(2);
  scene.report(ids);
  github.fault(/zip$/, { run: () => repo.push('main', { 'late.js': 'late' }) });
  expect((await scene.pass()).actions).toContainEqual(
    expect.objectContaining({ number: 1, dependent: true }),
  );
  expect(repo.thread(1).state).toBe('open');
});

test('the action and the terminal show the same board', async () => {
  const { github, repo, scratch } = await planned({ count: 2, identity: 'GITHUB_TOKEN', loop: { slots: 1 } });
  const env = {
    HOME: scratch,
    GITHUB_API_URL: github.url,
    GITHUB_SERVER_URL: github.serverUrl,
    GH_TOKEN: github.userToken(),
  };
  const spec = (...args) => cli(['spec', ...args, '--repo', repo.name], { cwd: scratch, env });
  expect((await spec('schedule', '--dry-run')).stdout).toContain('#2: Hand off to test-author');
  expect((await spec('schedule', '--yes')).stderr).toContain('This board is kept by github-actions[bot]');
  expect(github.writes()).toEqual([]);

  github.takeEvents();
  repo.schedule();
  const job = await createRunner(github).run(github.takeEvents()[0], {
    inputs: { command: 'spec-schedule' },
  });
  expect([job.code, job.errors]).toEqual([0, []]);
  expect(job.summary).toContain('### Queued: 1\n\n- #3 `Add up the cart`: waits for a free slot');
  expect((await spec('status')).stdout).toContain(
    'Running: 1 of 1 slot\n  #2 Add up the cart (tests): waits for the test-author agent',
  );
  expect(JSON.parse((await spec('status', '--json')).stdout)).toMatchObject({
    queued: [{ number: 3, waits_for: 'a free slot' }],
    requirements: { [scene.ids[0]]: 'untested' },
    pending: [],
  });
});
