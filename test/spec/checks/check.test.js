import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { id, pathOf, record } from '../records/files.js';
import { BY_AUTHOR, cart, openShop, SETTINGS, tag, testFile } from './scene.js';

let shop, onMain, source;
beforeAll(async () => {
  shop = await openShop();
  await shop.checkOut(shop.repo.sha('main'));
  onMain = await shop.check({ event: 'push', base: undefined });
  source = shop.repo.openIssue({ labels: ['drafting'] });
});
afterAll(() => shop.close());

async function judge(files, fields, options) {
  const { pull } = await shop.propose(files, fields);
  return shop.check({ pull, baseEvidence: async () => onMain.evidence, ...options });
}
const verdict = ({ check }) => [check.fault, ...check.req.map((each) => Number(each.slice(-5)))];
const newTests = (conditions, from) => ({ 'tests/new.mjs': testFile(conditions, from) });
const RED = newTests({ [`is two ${tag(2)}`]: 'total === 2' });
const MET = newTests({ [`is a number ${tag(2)}`]: 'total' });

test('reports one row for each active ID', () => {
  const sha = shop.repo.sha('main');
  expect(onMain.check).toEqual({ version: 1, sha, stage: 'full', outcome: 'green', fault: null, req: [] });
  expect(onMain.evidence).toEqual({
    ...{ version: 1, sha, complete: true, carried_from: null },
    requirements: {
      [id(1)]: {
        status: 'pass',
        tests: [{ classname: 'test', name: `is positive ${tag(1)}`, result: 'pass' }],
      },
      [id(2)]: { status: 'untested', tests: [] },
      [id(3)]: { status: 'untested', tests: [] },
    },
  });
});

describe('the gate', () => {
  const added = () => record(4, { sources: [`#${source}`] });
  const body = (answer = id(4)) => `source: #${source}\r\n\r\n### ASKS\r\n* [X] more -> ${answer}\r\n`;

  test('carries the results over a change to the specification alone', async () => {
    const files = { ...added(), ...record(3, { status: 'retired' }) };
    const { check, evidence } = await judge(
      files,
      { body: body() },
      { settings: { test_command: 'exit 1' } },
    );
    expect([check.outcome, evidence.carried_from]).toEqual(['green', onMain.evidence.sha]);
    expect(Object.entries(evidence.requirements).map(([key, { status }]) => [key, status])).toEqual([
      [id(1), 'pass'],
      [id(2), 'untested'],
      [id(4), 'untested'],
    ]);
  });

  test('runs the suite when the base has no report, and lets ungated code and ordinary issues be', async () => {
    const fields = { body: `${body()}\nCloses #${shop.repo.openIssue()}, fixes other/repo#1` };
    const { check, evidence } = await judge({ ...added(), 'docs/a.md': 'A' }, fields, {
      baseEvidence: undefined,
    });
    expect([check.outcome, evidence.complete, evidence.carried_from]).toEqual(['green', true, null]);
  });

  test.each([
    ['code beside it', () => [{ ...added(), ...cart(2) }, { body: body() }], 'separate pull requests'],
    [
      'a record moved into the code',
      () => [{ [pathOf(3)]: null, 'src/3.yaml': record(3)[pathOf(3)] }],
      'separate',
    ],
    ['a Source line in a comment', () => [added(), { body: `<!--\n${body()}-->` }], 'Add the line'],
    ['an unanswered ask', () => [added(), { body: body('later') }], 'has no answer'],
    ['a closing title', () => [cart(2), { title: 'Fixes #1' }], 'The title would close #1'],
    ['a closing commit', () => [cart(2), { message: `More\n\nresolved: acme/shop#${source}` }], 'Commit'],
    ['code from the test author', () => [cart(2), { message: BY_AUTHOR, draft: true }], '`test_paths`'],
  ])('refuses %s', async (_, proposal, cause) => {
    const { check, evidence, problems } = await judge(...proposal());
    expect([check.fault, evidence.complete, problems[0]]).toEqual([
      'gate',
      false,
      expect.stringContaining(cause),
    ]);
  });

  test.each([
    ['maintainer', null],
    ['reporter', 'gate'],
    ['helper[bot]', 'gate'],
  ])('an exclusion by %s gives %s', async (by, fault) => {
    const url = `${shop.repo.connection().serverUrl}/acme/shop/issues/${source}#issuecomment-${shop.repo.comment(source, 'No.', { by })}`;
    expect((await judge(added(), { body: body(`excluded <${url}>`) })).check.fault).toBe(fault);
  });

  test('passes on what the validator finds', async () => {
    const checked = await judge(record(2, { text: 'The cart shall sing.' }));
    expect([verdict(checked), checked.problems]).toEqual([
      ['spec', 2],
      [expect.stringContaining(`${pathOf(2)}:3: immutable: `)],
    ]);
  });

  test("in the queue, judges each pull request alone and waits for a person's approval", async () => {
    const { branch, pull } = await shop.propose(cart(5), { body: body() });
    await shop.checkOut(shop.repo.push(branch, added()));
    expect((await shop.check({ event: 'queue', pull })).problems).toEqual([
      expect.stringContaining('approval'),
    ]);
    shop.repo.state.collaborators.colleague = 'write';
    shop.repo.review(pull, { event: 'APPROVE', by: 'colleague' });
    expect((await shop.check({ event: 'queue', pull })).problems).toEqual([]);
  });
});

test('a tag under spec/ is a fault, since a change there runs no test', async () => {
  const files = { 'spec/cart_spec.rb': `it 'adds ${tag(2)}' do\nend\n` };
  const { problems } = await judge(files, {}, { settings: { test_paths: ['tests/**', 'spec/**'] } });
  expect(problems).toEqual([expect.stringContaining('Move the tests')]);
});

test('a tagged file that the suite has never run does not count as failing to load', async () => {
  const { sha: base, branch } = await shop.propose({
    'tests/e2e/slow.mjs': testFile({ [`is shown ${tag(3)}`]: 1 }),
  });
  const { evidence } = await shop.check({ event: 'push', base: undefined });
  await shop.checkOut(shop.repo.push(branch, RED, { message: BY_AUTHOR }));
  const checked = await shop.check({ base, baseEvidence: async () => evidence });
  expect([checked.check.stage, checked.problems]).toEqual(['red-first', []]);
});

describe('red-first', () => {
  const UNLOADED = newTests({ [`is two ${tag(2)}`]: 'total === 2' }, 'coupon');
  test.each([
    ['a failing test', RED, { scope: [2] }, [null]],
    ['a failing test, with no managed issue', RED, undefined, [null]],
    ['an ID without a test', RED, { scope: [2, 3] }, ['missing', 3]],
    ['a passing test', MET, { scope: [2] }, ['not-red', 2]],
    [
      'a passing test beside a failing one',
      newTests({ [`a ${tag(2)}`]: 0, [`b ${tag(2)}`]: 1 }),
      { scope: [2] },
      ['not-red', 2],
    ],
    [
      'a failing test beside an old passing one',
      newTests({ [`a ${tag(1)}`]: 0 }),
      { scope: [1], kind: 'bug' },
      [null],
    ],
    ['an untagged failure', newTests({ [`a ${tag(2)}`]: 0, b: 0 }), { scope: [2] }, ['regression']],
    ['already met, for a bug', MET, { scope: [2], alreadyMet: [2], kind: 'bug' }, ['not-red', 2]],
    ['already met, and failing', RED, { scope: [2], alreadyMet: [2] }, ['regression', 2]],
    [
      'a load failure without the tags',
      { ...RED, 'tests/other.mjs': 'import "./none.mjs";' },
      { scope: [2] },
      ['build'],
    ],
    [
      'a load failure and another failure',
      { ...UNLOADED, 'tests/b.mjs': testFile({ b: 0 }) },
      { scope: [2] },
      ['regression'],
    ],
  ])('%s', async (_, files, duty, expected) => {
    const checked = await judge(files, { message: BY_AUTHOR, draft: true, duty });
    expect([checked.check.stage, ...verdict(checked)]).toEqual(['red-first', ...expected]);
  });

  test.each([
    ['already_met', MET, { alreadyMet: [2] }, {}],
    ['load_failure', UNLOADED, {}, {}],
    ['load_failure', UNLOADED, {}, { test_command: 'echo "It does not compile"; exit 1' }],
  ])('names the exception %s', async (exception, files, duty, settings) => {
    const { check } = await judge(
      files,
      { message: BY_AUTHOR, draft: true, duty: { scope: [2], ...duty } },
      { settings },
    );
    expect(check).toMatchObject({ outcome: 'green', exceptions: { [exception]: [id(2)] } });
  });

  test('never applies to a ready pull request', async () => {
    const checked = await judge(RED, { message: BY_AUTHOR, duty: { scope: [2] } });
    expect([checked.check.stage, ...verdict(checked)]).toEqual(['full', 'test', 2]);
  });
});

describe('the full checks', () => {
  test.each([
    [
      'a fix whose test fails on the base',
      { ...RED, ...cart(2), 'src/new.mjs': '' },
      { scope: [2], kind: 'bug' },
      [null],
    ],
    [
      'a fix whose test passes on the base',
      { ...MET, ...cart(2) },
      { scope: [2], kind: 'bug' },
      ['not-red', 2],
    ],
    ['a proven ID that breaks, before the scope', { ...RED, ...cart(0) }, { scope: [2] }, ['regression', 1]],
    [
      'a proven ID that loses its test',
      { 'tests/old.mjs': testFile({ untagged: 1 }) },
      undefined,
      ['regression', 1],
    ],
    ['an unknown tag, before a failure', newTests({ [tag(9)]: 0 }), undefined, ['tag']],
    ['a file that does not load', newTests({ a: 1 }, 'coupon'), undefined, ['build']],
  ])('%s', async (_, files, duty, expected) => {
    expect(verdict(await judge(files, { duty }))).toEqual(expected);
    expect(await shop.git.text(['status', '--porcelain', '--untracked-files=no'])).toBe('');
  });

  test.each([
    ['an unexplained exit', { test_command: `${SETTINGS.test_command}; exit 3` }, 'build'],
    ["only an earlier run's report", { test_command: 'true' }, 'build'],
    ['a broken report', { test_command: 'mkdir -p reports; echo "<testsuite>" > reports/a.xml' }, 'build'],
    ['a suite that overruns', { test_command: 'sleep 60 & wait', timeout_minutes: 0.002 }, 'timeout'],
  ])('%s proves nothing', async (_, settings, fault) => {
    const { check, evidence } = await judge(cart(3), {}, { settings });
    expect([check.fault, evidence.complete]).toEqual([fault, false]);
  });

  test('a cancelled run is infra', async () => {
    expect(verdict(await judge(cart(3), {}, { signal: AbortSignal.timeout(1) }))).toEqual(['infra']);
  });

  test('a broken record on main is named, and the rest is still proven', async () => {
    await shop.propose({ [pathOf(2)]: 'id: [' });
    const { check, evidence, problems } = await shop.check({ event: 'push' });
    expect([check.fault, evidence.complete, Object.keys(evidence.requirements)]).toEqual([
      'spec',
      true,
      [id(1), id(3)],
    ]);
    expect(problems).toEqual([expect.stringContaining(`${pathOf(2)}:2: schema: `)]);
  });
});
