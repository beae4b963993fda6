import { randomBytes } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { allowanceOf } from '../../src/agents/custom/allowance.js';
import { steps } from '../../src/agents/custom/steps.js';
import { configure, effectOf, filedAs, kinds, thread } from './fixtures.js';
import { stepsOnGitHub } from './steps-on-github.js';

const CONFIG = 'agents: [harness/docs.yaml]';
const FINDING = {
  severity: 'high',
  category: 'docs',
  file: 'a.js',
  quote: 'two()',
  description: 'Undocumented.',
};
const DRAFT = { title: 'Describe two()', body: 'It has no page.' };

function harnessFile(effects, rest) {
  const harness = {
    agent: 'agents/docs.md',
    role: 'review',
    post_script: 'builtin:effects',
    effects,
    ...rest,
  };
  return { 'harness/docs.yaml': JSON.stringify(harness, null, 1) };
}

test.each([
  [{ pull_request: true }, {}, /docs.yaml:6.*role review may not be allowed `pull_request`.*role: coder/],
  [{ review: { max: 2 } }, { role: 'triage' }, /role triage may not be allowed `review`/],
  [{ labels: { only: ['Ready-To-Code'] } }, {}, /control label/],
  [{ issues: { labels: ['ready-for-triage'] } }, {}, /control label/],
  [{ handoff: ['cod'] }, {}, /no agent named cod.*Did you mean code/],
  [{ comment: true }, { base: 'builtin:review' }, /cannot follow `pre_script: builtin:review`/],
  [{ pull_request: true }, { role: 'coder', readonly_repo: true }, /can be written/],
  [undefined, {}, /no `effects` to allow/],
])('the effects %j with %j are refused', async (effects, rest, message) => {
  await expect(configure('docs', CONFIG, harnessFile(effects, rest))).rejects.toThrow(message);
});

test.each([
  ['an issue', {}, {}, ['issues', 'pull_request', 'handoff']],
  ['an issue that an agent filed', filedAs('own-1'), {}, ['pull_request', 'handoff']],
  [
    'the same, when a person asks',
    filedAs('own-1'),
    { cause: 'command' },
    ['issues', 'pull_request', 'handoff'],
  ],
  ["a custom agent's pull request", { pull: { headRef: 'agent/docs/7-x' } }, {}, ['review', 'handoff']],
  ['a hand-off from its only receiver', {}, { relay: { agents: ['Code'] } }, ['issues', 'pull_request']],
  ['the fourth hand-off in a row', {}, { relay: { agents: [...'abcd'] } }, ['issues', 'pull_request']],
])('on %s nothing that could loop is allowed', (_, fields, request, keys) => {
  const effects = { review: true, issues: true, pull_request: true, handoff: ['code'] };
  const allowance = allowanceOf(effects, thread(fields), { agent: 'docs', cause: 'event', ...request });
  expect(Object.keys(allowance).filter((key) => allowance[key])).toEqual(keys);
});

describe('on GitHub', () => {
  const world = stepsOnGitHub('docs', steps, {
    files: { 'a.js': 'one()\n' },
    labels: ['area/docs', 'stale'],
  });
  const allow = (effects) => Object.assign(world, { yaml: CONFIG, files: harnessFile(effects) });
  const openPull = () => world.repo.openPull({ branch: 'topic', files: { 'a.js': 'one()\ntwo()\n' } });
  const add = (label) => ({ action: 'add', label });

  test('the agent is told of what it may do and nothing else, and the schema holds it to the caps', async () => {
    allow({ labels: { max: 1, only: ['area/docs'] }, issues: { max: 1 } });
    const number = world.repo.openIssue();
    const { guidance, schema } = await world.gather(number);
    expect(guidance.join()).toMatch(/up to 1 changes.*`area\/docs`.*up to 1 issues/s);
    expect(guidance.join()).not.toMatch(/"comment"|"handoff"|\{\{/);
    const fitting = [{}, { labels: [add('area/docs')], issues: [DRAFT] }];
    const past = [{ comment: 'Hi.' }, { labels: [add('stale')] }, { issues: [DRAFT, DRAFT] }];
    expect([...fitting, ...past].map((result) => schema.validate(result))).toEqual([
      true,
      true,
      false,
      false,
      false,
    ]);
    await expect(world.publish(await world.complete(number, past[2]))).rejects.toThrow(/more than 1 items/);
    expect(world.github.writes()).toEqual([]);
  });

  test('labels and issues pass the guards, and publishing again writes nothing', async () => {
    allow({ comment: true, labels: true, issues: { labels: ['area/docs'] } });
    const number = world.repo.openIssue();
    const outcome = await world.complete(number, {
      comment: 'Two pages are missing.',
      labels: ['STALE', 'ready-to-code', 'invented'].map(add),
      issues: [DRAFT, { ...DRAFT, repo: 'other/place' }],
    });
    expect((await world.publish(outcome)).warnings).toHaveLength(2);
    const [issue, filed, ...rest] = world.repo.threads();
    expect([issue.labels, filed.title, filed.labels, rest]).toEqual([
      ['stale'],
      DRAFT.title,
      ['area/docs'],
      [],
    ]);
    expect(issue.comments[0].body).toMatch(/Two pages.*issues\/2.*Not filed.*other\/place/s);
    const writes = world.github.writes().length;
    await world.publish(outcome);
    expect(world.github.writes()).toHaveLength(writes);
  });

  test('a review is placed by its quotes, and a later one withdraws it', async () => {
    allow({ review: true });
    const number = openPull();
    const { files, objections } = await world.gather(number);
    expect(files['diff.txt']).toContain('2 +two()');
    const review = { verdict: 'request-changes', findings: [FINDING, { ...FINDING, quote: 'three()' }] };
    expect(await objections({ review })).toEqual([expect.stringContaining('findings[1]')]);

    await world.publish(await world.complete(number, { review }));
    expect(world.repo.thread(number)).toMatchObject({
      reviews: [{ state: 'CHANGES_REQUESTED' }],
      lineThreads: [{ path: 'a.js', line: 2, resolved: false }],
    });
    const misquoted = { verdict: 'comment', findings: [{ ...FINDING, quote: 'too()' }] };
    await world.publish(await world.complete(number, { review: misquoted }));
    expect(world.repo.thread(number).lineThreads[0].resolved).toBe(false);
    await world.publish(await world.complete(number, { review: { verdict: 'comment', findings: [] } }));
    const { reviews, lineThreads } = world.repo.thread(number);
    expect([reviews[0].state, lineThreads[0].resolved]).toEqual(['DISMISSED', true]);
  });

  test('a review of a commit that is no longer the head is not posted', async () => {
    allow({ review: true });
    const outcome = await world.complete(openPull(), { review: { verdict: 'comment', findings: [FINDING] } });
    world.repo.push('topic', { 'b.js': 'new\n' });
    expect(kinds(await world.publish(outcome))).toEqual(['comment']);
  });

  test('a hand-off that is too large goes back to the agent, and is never sent cut short', async () => {
    allow({ handoff: ['triage'] });
    const number = world.repo.openIssue();
    const result = {
      handoff: { to: 'triage', note: 'Look.', files: { 'a.txt': randomBytes(20_000).toString('hex') } },
    };
    expect(await (await world.gather(number)).objections(result)).toEqual([
      expect.stringMatching(/Cut them by \d+%/),
    ]);
    const plan = await world.publish(await world.complete(number, result));
    expect([effectOf(plan, 'handoff'), plan.failure]).toEqual([
      undefined,
      expect.stringContaining('too large'),
    ]);
  });

  test('bots start it ten times on one issue, and people any number', async () => {
    allow({ comment: true });
    const number = world.repo.openIssue();
    const outcome = await world.complete(number, { comment: 'Again.' });
    await world.publish({ ...outcome, start: { ...outcome.start, round: 10 } });
    expect(await world.gather(number, { actor: { login: 'a[bot]', bot: true } })).toHaveProperty('skip');
    expect(await world.gather(number)).not.toHaveProperty('skip');
  });
});
