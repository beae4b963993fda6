import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { readReviewMemory } from '../../../src/agents/review/memory.js';
import { scratchRepo } from '../../git/scratch-repo.js';
import { APPROVE, CHANGED_APP, finding, openPull, requestChanges } from './pull-request.js';

let repo;
beforeEach(() => void (repo = scratchRepo()));
afterEach(() => repo.remove());

const memoryOf = async ({ forge, number }) => readReviewMemory(await forge.thread(number));

test('findings in a hunk go inline, and the others stay in the summary [F14]', async () => {
  const pull = await openPull(repo);
  const inline = [finding('first();', { line: 3 }), finding('line 30;'), finding('line 32;')];
  const outside = [finding('line 5;'), finding('untouched();', { file: 'other.js', severity: 'critical' })];
  const { effects } = await pull.review({
    ...requestChanges(...inline, ...outside),
    head_sha: 'f'.repeat(40),
  });
  const review = effects.find(({ kind }) => kind === 'review');
  expect(review.sha).toBe(repo.git('rev-parse', 'HEAD'));
  expect(review.comments.map(({ side, line }) => `${side} ${line}`)).toEqual([
    'head 30',
    'base 30',
    'head 32',
  ]);
  const { summary, reviews } = await pull.seen();
  expect(reviews).toEqual(['changes_requested']);
  expect(summary).toMatch(/^\*\*Review: Changes requested/);
  expect(summary.match(/Why .*/g)).toEqual(['Why untouched();', 'Why line 5;']);
});

test('a finding keeps its thread while it stands, and the thread is resolved when it is gone', async () => {
  const pull = await openPull(repo);
  await pull.review(requestChanges(finding('first();'), finding('line 32;')));
  const [{ id }] = (await memoryOf(pull)).findings;
  repo.commit({ 'app.js': CHANGED_APP.replace('first', 'second') });
  await pull.review(requestChanges(finding('second();', { id })));
  expect((await pull.seen()).threads).toEqual([
    [30, false, 1],
    [32, true, 2],
  ]);

  const [thread] = (await pull.forge.thread(pull.number)).pull.lineThreads;
  await pull.forge.answerThreads([{ threadId: thread.id, resolve: true }]);
  await pull.review(requestChanges(finding('second();')), { cause: 'command' });
  expect(await pull.seen()).toMatchObject({
    summary: expect.stringContaining('Why second();'),
    threads: { length: 2 },
  });

  await pull.review(APPROVE, { cause: 'command' });
  expect(await pull.seen()).toMatchObject({
    labels: ['ready-for-merge'],
    reviews: ['dismissed', 'dismissed', 'dismissed', 'approved'],
  });
});

test('replaces the risk label and applies only the labels that the guard allows', async () => {
  const pull = await openPull(repo, { labels: ['risk/high', 'rejected'] });
  const actions = ['area/api', 'fullsend-fix', 'unknown'].map((label) => ({ action: 'add', label }));
  const { warnings } = await pull.review({
    ...APPROVE,
    risk_assessment: { score: 2, level: 'critical', rationale: 'Small.' },
    label_actions: { reason: 'It is the API.', actions },
  });
  expect(warnings).toHaveLength(2);
  expect(await pull.seen()).toMatchObject({
    labels: ['area/api', 'ready-for-merge', 'risk/moderate'],
    risk: '**Risk Assessment: moderate (2/5)**\n\nSmall.',
    summary: expect.stringContaining('**Labels:** It is the API.'),
  });
});

test.each([
  ['failed', 'requires-manual-review'],
  ['pending', 'ready-for-merge'],
])('an approval with %s CI gets %s', async (state, label) => {
  const pull = await openPull(repo);
  pull.forge.ciRuns = async () => [{ name: 'tests', state }];
  await pull.review(APPROVE);
  expect(await pull.seen()).toMatchObject({ labels: [label], summary: expect.stringContaining('`tests`') });
});

test('an approved draft gets its label when it leaves draft', async () => {
  const pull = await openPull(repo);
  pull.overrides.draft = true;
  await pull.review(APPROVE);
  expect((await pull.seen()).labels).toEqual(['requires-manual-review']);
  pull.overrides.draft = false;
  await pull.review(APPROVE);
  expect((await pull.seen()).labels).toEqual(['ready-for-merge']);
});

test.each([
  [{ labels: ['Fullsend-Fix'] }, {}, ['fix']],
  [{}, {}, []],
  [{ labels: ['fullsend-fix', 'fullsend-no-fix'] }, {}, []],
  [{ labels: ['fullsend-fix'] }, { fork: true }, []],
  [{ labels: ['fullsend-fix'], configText: 'fix_on: [ci]' }, {}, []],
])('a change request with %j %j hands off to %j', async (options, overrides, handoffs) => {
  const pull = await openPull(repo, options);
  pull.overrides = overrides;
  await pull.review(requestChanges(finding('first();')));
  expect((await pull.seen()).handoffs).toEqual(handoffs);
});

test('an outcome cannot hide a protected path by naming another base', async () => {
  const pull = await openPull(repo, { head: { '.fullsend/config.yaml': 'roles: []\n' } });
  const baseSha = repo.git('rev-parse', 'HEAD');
  repo.commit({ 'app.js': CHANGED_APP });
  const outcome = await pull.outcome(APPROVE);
  await pull.publish({ ...outcome, start: { ...outcome.start, baseSha } });
  const { labels, summary } = await pull.seen();
  expect(labels).toEqual(['requires-manual-review']);
  expect(summary).toMatch(/base changed.*\.fullsend\/config\.yaml/s);
});

describe('after a rebase that leaves the patch as it was', () => {
  test('the findings move to the new head without the model', async () => {
    const pull = await openPull(repo);
    await pull.review(requestChanges(finding('first();')));
    const [{ id }] = (await memoryOf(pull)).findings;
    pull.rebase();
    await pull.review(undefined);
    const head = repo.git('rev-parse', 'HEAD');
    expect(await memoryOf(pull)).toMatchObject({
      head,
      verdict: 'request-changes',
      findings: [{ id, line: 32 }],
    });
    expect((await pull.seen()).threads).toEqual([[30, false, 1]]);
  });

  test.each([
    [true, 'ready-for-merge', ['approved', 'approved']],
    [false, 'requires-manual-review', ['dismissed']],
  ])('an approval is carried only by an identity of our own: %s', async (firesEvents, label, reviews) => {
    const pull = await openPull(repo);
    pull.forge.firesEvents = firesEvents;
    await pull.review(APPROVE);
    pull.rebase();
    await pull.review(undefined);
    expect(await pull.seen()).toMatchObject({ labels: [label], reviews });
  });
});

describe('a run that publishes no verdict', () => {
  const failed = { ending: { status: 'failed', reason: 'The model key was refused.' }, result: undefined };

  test.each([
    ['a failed run [F17]', failed, /key was refused/],
    ['a failure before gathering', { ...failed, start: undefined }, /key was refused/],
    ['an agent that gives up', { result: { action: 'failure', reason: 'token-limit' } }, /token-limit/],
  ])('%s says so, clears the old label and keeps the memory', async (_, ending, reason) => {
    const pull = await openPull(repo);
    await pull.review(APPROVE);
    const memory = await memoryOf(pull);
    repo.commit({ 'other.js': 'touched();\n' });
    const { failure } = await pull.publish({ ...(await pull.outcome()), ...ending });
    expect(failure).toMatch(reason);
    expect(await pull.seen()).toMatchObject({ labels: [], summary: expect.stringContaining('not reviewed') });
    expect(await memoryOf(pull)).toEqual(memory);
    expect((await pull.gather()).skip).toBeUndefined();
  });

  test('leaves a label that was given for this head', async () => {
    const pull = await openPull(repo);
    await pull.review(APPROVE);
    await pull.publish({ ...(await pull.outcome(undefined, { cause: 'command' })), ...failed });
    expect((await pull.seen()).labels).toEqual(['ready-for-merge']);
  });

  test('a stale outcome names both commits, and yields to a review of the new head', async () => {
    const pull = await openPull(repo, { labels: ['ready-for-merge'] });
    const [early, late] = [await pull.outcome(APPROVE, { cause: 'command' }), await pull.outcome(APPROVE)];
    const head = repo.commit({ 'other.js': 'touched();\n' });
    await pull.publish(early);
    expect(await pull.seen()).toMatchObject({
      labels: [],
      reviews: [],
      handoffs: ['review'],
      summary: expect.stringContaining(`${early.start.headSha} to ${head}`),
    });
    await pull.review(APPROVE);
    expect((await pull.publish(late)).effects).toEqual([]);
  });

  test('nothing is posted on a pull request that was closed meanwhile, or from a malformed result', async () => {
    const pull = await openPull(repo);
    const outcome = await pull.outcome(APPROVE);
    await expect(pull.publish({ ...outcome, result: { action: 'reject' } })).rejects.toThrow(/findings/);
    await pull.forge.close(pull);
    expect((await pull.publish(outcome)).effects).toEqual([]);
  });
});

describe('planning again after each effect gives the same plan', () => {
  const risk_assessment = { score: 3, rationale: 'Shared.' };
  const withoutDone = ({ effects }) =>
    effects.filter(({ kind }) => kind !== 'reply').map((effect) => ({ ...effect, comments: undefined }));

  test.each([
    [
      'a change request',
      { ...requestChanges(finding('line 32;'), finding('line 5;')), risk_assessment },
      { handoffs: ['fix'] },
    ],
    [
      'a rejection',
      { action: 'reject', findings: [finding('first();')] },
      { state: 'closed', handoffs: ['retro'] },
    ],
    ['an approval that is not carried', undefined, { labels: ['fullsend-fix', 'requires-manual-review'] }],
  ])('for %s', async (_, result, end) => {
    const pull = await openPull(repo, { labels: ['fullsend-fix'] });
    await pull.review({ ...APPROVE, findings: [finding('line 28;', { severity: 'low' })] });
    pull.rebase();
    const outcome = await pull.outcome(result, { cause: result ? 'command' : 'event' });
    const first = await pull.publish(outcome, 0);
    for (let count = 1; count <= first.effects.length; count++)
      expect(withoutDone(await pull.publish(outcome, count))).toEqual(withoutDone(first));
    await pull.publish(outcome);
    const seen = await pull.seen();
    expect(seen).toMatchObject(end);
    expect(seen.threads).toHaveLength(result ? 2 : 1);
    await pull.publish(outcome);
    expect(await pull.seen()).toEqual(seen);
  });
});

test('a review that had to do without its sub-agents says so', async () => {
  const pull = await openPull(repo);
  await pull.publish({ ...(await pull.outcome(APPROVE)), metrics: { onePass: true } });
  expect((await pull.seen()).summary).toMatch(/^\*\*Review: Approved[^]*so it got one pass/);
});
