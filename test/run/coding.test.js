import { describe, expect, test } from '@jest/globals';
import { failsTheSameWay } from '../../src/run/coding/commands.js';
import { codingWorld, outcomeFiles, privateKey, transcript } from '../agents/coding-world.js';
import { folderWith, PATH } from '../sandbox/fixture.js';

const CHANGE = 'echo two >a.txt; commit Change';

async function runWith(harness, script, { files, settings, environment, ...options } = {}) {
  const world = await codingWorld({ files: { 'a.txt': 'one\n', ...files } });
  Object.assign(world, { harness, environment, settings: settings ?? {} });
  const outcome = await world.run('code', world.repo.openIssue({ title: 'Task' }), script, options);
  return { world, outcome, results: outcome.commands.map(({ result }) => result) };
}

function messages(outcome) {
  return transcript(outcome).split('SAID ').slice(1);
}

describe('setup', () => {
  test('runs first, and what it leaves is neither committed nor cleaned away', async () => {
    const harness = { setup: ['mkdir deps', 'echo 1 >deps/lib'], verify: ['cat deps/lib'] };
    const { world, outcome, results } = await runWith(harness, `cat deps/lib; ${CHANGE}`);
    expect(results).toEqual(['passed', 'passed', 'passed']);
    expect(messages(outcome)).toHaveLength(1);
    await world.publish(outcome);
    expect(world.repo.git(['diff', '--name-only', 'main', 'agent/1-task']).trim()).toBe('a.txt');
  });

  test('that fails on the base stops the run before the agent', async () => {
    const { outcome } = await runWith({ setup: ['echo no such package; false'] }, CHANGE);
    expect(outcome.ending.reason).toMatch(/setup command .* failed: no such package/);
    expect(outcome.metrics.toolCalls).toBe(0);
  });

  test('that a branch broke is shown to the agent', async () => {
    const world = await codingWorld();
    world.harness.setup = ['! cat broken'];
    const number = world.repo.openPull({ branch: 'b', files: { broken: 'bad lock file\n' } });
    expect(messages(await world.run('fix', number, ':'))[0]).toContain('bad lock file');
  });
});

test.each(['setup', 'verify'])('a run that is cancelled during `%s` ends as cancelled', async (phase) => {
  const world = await codingWorld();
  const cancel = new AbortController();
  world.harness[phase] = ['sleep 600'];
  world.signal = cancel.signal;
  world.onEvent = (event) => event.type === 'phase_start' && event.phase === phase && cancel.abort();
  const outcome = await world.run('code', world.repo.openIssue({ title: 'Task' }), CHANGE);
  expect(outcome.ending.status).toBe('cancelled');
  expect('commits.bundle' in outcomeFiles(outcome)).toBe(phase === 'verify');
});

test("a host file is not overwritten in silence by a package manager's settings", async () => {
  const src = `${await folderWith({ npmrc: 'fund=false' })}/npmrc`;
  const { outcome } = await runWith(
    { host_files: [{ src: '${NPMRC}', dest: '/sandbox/home/.npmrc' }] },
    CHANGE,
    { environment: { NPMRC: src } },
  );
  expect(outcome.ending.reason).toContain('/sandbox/home/.npmrc would replace the settings');
});

describe('verify', () => {
  const verify = ['grep -v two a.txt || { echo FAIL: found two; false; }'];

  test('sends a failure back, and reports the last commit', async () => {
    const { outcome, results } = await runWith({ verify }, CHANGE, {
      later: 'echo three >a.txt; commit Repair',
    });
    expect(messages(outcome)[1]).toContain('FAIL: found two');
    expect(results).toEqual(['passed']);
  });

  test.each([0, 2])('gives up after %i retries', async (retries) => {
    const { outcome, results } = await runWith({ verify }, CHANGE, {
      settings: { MAX_RETRIES: String(retries) },
    });
    expect(messages(outcome)).toHaveLength(retries + 1);
    expect(results).toEqual(['failed']);
  });

  test('does not blame the agent for the base', async () => {
    const { outcome, results } = await runWith({ verify: ['echo FAIL old test; false'] }, CHANGE);
    expect(messages(outcome)).toHaveLength(1);
    expect(results).toEqual(['fails-on-base']);
  });

  test("does not test the base with the agent's build", async () => {
    const harness = { verify: ['cp a.txt built', 'grep one built'] };
    const { results } = await runWith(harness, CHANGE, { files: { '.gitignore': 'built\n' } });
    expect(results).toEqual(['passed', 'failed']);
  });

  test('judges what is committed, and then gives the checkout back as it was', async () => {
    const script = `${CHANGE}; echo repaired >a.txt; echo new >new.txt`;
    const later = 'git status --short --branch';
    const { outcome, results } = await runWith({ verify: [`touch litter; ${verify[0]}`] }, script, { later });
    const [, reminder, failure, ...more] = messages(outcome);
    expect(reminder).toContain('?? new.txt');
    expect(failure).toMatch(/FAIL: found two[^]*## agent\/1-task\n M a.txt\n\?\? new.txt$/);
    expect(more).toEqual([]);
    expect(results).toEqual(['failed']);
    expect(outcomeFiles(outcome)['uncommitted.patch']).toMatch(/\+repaired[^]*\+new/);
  });

  test('is reported as not run when the agent failed', async () => {
    expect((await runWith({ verify }, `${CHANGE}; exit 1`)).results).toEqual(['not-run']);
  });
});

describe('pre-commit', () => {
  const files = { '.pre-commit-config.yaml': 'repos: []\n' };

  test.each([
    ['exit 0', 'passed'],
    ['echo "$@"; grep one a.txt', 'failed'],
    ['echo cannot clone; exit 3', 'not-run'],
    ['exec no-such-tool', 'not-run'],
  ])('with a stand-in that does %j: %s', async (body, result) => {
    const tools = await folderWith({ 'bin/pre-commit': `#!/bin/sh\n${body}\n` });
    const { outcome } = await runWith({}, CHANGE, { files, environment: { PATH: `${tools}/bin:${PATH}` } });
    expect(outcome.commands).toMatchObject([{ run: 'pre-commit run', result }]);
    if (result === 'failed') expect(outcome.commands[0].tail).toContain('--files ./a.txt');
  });
});

describe('bringing work back', () => {
  test.each([
    ['on a branch of its own', `git checkout -qb other; ${CHANGE}`],
    ['before looking at the base', `${CHANGE}; git checkout -q --detach origin/main`],
  ])('finds commits made %s', async (_, script) => {
    const { world, outcome } = await runWith({}, script);
    await world.publish(outcome);
    expect(world.repo.file('agent/1-task', 'a.txt')).toBe('two\n');
  });

  test('keeps uncommitted work without its secrets, and says so', async () => {
    const key = privateKey();
    const { world, outcome } = await runWith({}, `echo two >a.txt; echo '${key}' >id.pem`);
    const patch = outcomeFiles(outcome)['uncommitted.patch'];
    expect(patch).toContain('+two');
    expect(patch).not.toContain(key.split('\n')[3]);
    await world.publish(outcome);
    expect(world.repo.thread(1).comments[0].body).toContain('uncommitted.patch');
  });

  test('delivers the commits although a scratch repository is left in the checkout', async () => {
    const script = `${CHANGE}; git init -q scratch; touch scratch/file`;
    const { world, outcome } = await runWith({ verify: ['true'] }, script);
    await world.publish(outcome);
    expect(world.repo.file('agent/1-task', 'a.txt')).toBe('two\n');
  });

  test('lets the agent redo work that is too large', async () => {
    const script = `head -c 60000000 /dev/zero >big; ${CHANGE}`;
    const { outcome } = await runWith({}, script, {
      later: 'git rm -q big; git commit -q --amend --no-edit',
    });
    expect(messages(outcome)[1]).toContain('over the limit of 50 MiB');
    expect(outcomeFiles(outcome)['commits.bundle']).toBeDefined();
  });
});

test.each([
  ['FAIL a (12 ms)\n1 failed, 3 passed', 'FAIL a (7 ms)\n1 failed, 2 passed', true],
  ['ok new\nerror at /tmp/x1/a.js:10', 'error at /tmp/y2/a.js:9', true],
  ['FAIL a\nFAIL b', 'FAIL a', false],
  ['FAIL case 1\nFAIL case 2', 'FAIL case 1', false],
  ['FAIL b', 'FAIL a', false],
  ['2 failed', '1 failed', false],
  ['flake8...Failed\na.py:2:1: F401 os\na.py:9:5: F821 x', 'flake8...Failed\na.py:1:1: F401 os', false],
  ['flake8...Failed\na.py:2:1: F401 os', 'flake8...Failed\na.py:1:1: F401 os', true],
  ['./b.go:9:1: undefined: mine\nmake: *** Error 1', './a.go:1:1: undefined: old\nmake: *** Error 1', false],
  ['a.py: unformatted\nb.py: unformatted', 'a.py: unformatted', false],
])('%j fails as %j does: %s', (work, base, same) => {
  expect(failsTheSameWay({ code: 1, tail: work }, { code: 1, tail: base })).toBe(same);
  expect(failsTheSameWay({ code: 2, tail: work }, { code: 1, tail: base })).toBe(false);
});
