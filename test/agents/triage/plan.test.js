import { describe, expect, test } from '@jest/globals';
import { validate } from '#generated/triage-result';
import { plan } from '../../../src/agents/triage/plan.js';
import { steps } from '../../../src/agents/triage/steps.js';
import { configure, effectOf, filedAs, kinds, listing, REPO, thread } from '../fixtures.js';
import { sufficient, triageResult } from '../results.js';

const defaults = await configure('triage');
const EARLIER = [
  'needs-info',
  'duplicate',
  'feature',
  'question',
  'not-planned',
  'pr-open',
  'blocked',
  'triaged',
];

function planFor(result, { issue = {}, settings = {}, ...facts } = {}) {
  expect(validate(result)).toBe(true);
  return plan(result, {
    thread: thread(issue),
    config: defaults.config,
    settings: { ...defaults.settings, ...settings },
    request: { cause: 'event' },
    startLabels: issue.labels ?? [],
    original: listing(1),
    ...facts,
  });
}

function splitInto(...repos) {
  return triageResult('split', {
    sub_issues: repos.map((repo) => ({ repo, title: 'Part', body: `For ${repo}.` })),
  });
}

describe.each([
  ['insufficient', ['needs-info'], undefined, undefined],
  ['question', ['question'], undefined, undefined],
  ['duplicate', ['duplicate'], undefined, 'duplicate'],
  ['not-planned', ['not-planned'], undefined, 'not-planned'],
  ['prerequisites', ['blocked'], undefined, undefined],
  ['in-progress', ['pr-open'], 'triage-in-progress', undefined],
  ['split', [], undefined, 'completed'],
  ['sufficient', ['bug', 'ready-to-code'], 'triage-agent', undefined],
])('%s', (action, add, sticky, closes) => {
  const result = triageResult(action);

  test('labels, comments and closes as its row says', () => {
    const planned = planFor(result);
    expect(planned.effects.filter(({ kind }) => kind === 'labels')).toEqual([
      { kind: 'labels', add, remove: [] },
    ]);
    expect(effectOf(planned, 'comment').sticky).toBe(sticky);
    expect(effectOf(planned, 'close')?.reason).toBe(closes);
    expect(JSON.stringify(planned)).not.toContain(result.reasoning);
  });

  test('replaces earlier conclusions and nothing else', () => {
    const earlier = [...EARLIER, 'ready-to-code'];
    const { remove } = effectOf(
      planFor(result, { issue: { labels: [...earlier, 'bug', 'stale'] } }),
      'labels',
    );
    expect(remove).toEqual(earlier.filter((label) => !add.includes(label)));
  });

  test('never closes a pull request, or starts code on one', () => {
    const planned = planFor(result, { issue: { kind: 'pull' } });
    expect(kinds(planned)).not.toContain('close');
    expect(JSON.stringify(planned)).not.toContain('ready-to-code');
  });

  test('plans what is left after a publish that stopped at the hand-offs', () => {
    const first = planFor(result, { issue: { labels: EARLIER } });
    const issue = { labels: add, state: closes ? 'closed' : 'open' };
    const again = planFor(result, { issue, startLabels: EARLIER });
    expect(again.effects).toEqual(first.effects.filter(({ kind }) => kind !== 'close'));
  });
});

describe('starting the code agent', () => {
  test('comes after the comment, with the trigger as the last label [F07]', () => {
    const label_actions = { reason: 'The API.', actions: [{ action: 'add', label: 'area/api' }] };
    expect(planFor(sufficient({}, { label_actions })).effects).toMatchObject([
      { kind: 'comment', body: expect.arrayContaining(['**Labels:** The API.']) },
      { kind: 'labels', add: ['area/API', 'bug', 'ready-to-code'] },
      { kind: 'handoff', to: 'code', event: { kind: 'labeled', label: 'ready-to-code' } },
    ]);
  });

  test.each([
    ['documentation', { category: 'documentation' }, {}, ['documentation', 'ready-to-code']],
    ['performance', { category: 'performance' }, {}, ['ready-to-code']],
    ['a feature', { category: 'feature' }, {}, ['feature', 'triaged']],
    [
      'security, even if listed',
      { category: 'security' },
      { settings: { TRIAGE_AUTO_CODE_CATEGORIES: 'security' } },
      ['triaged'],
    ],
    ['a workflow change', { requires_workflow_changes: true }, {}, ['bug', 'triaged']],
    ['auto-code off', {}, { settings: { TRIAGE_AUTO_CODE: ' Off' } }, ['bug', 'triaged']],
    ['no categories', {}, { settings: { TRIAGE_AUTO_CODE_CATEGORIES: '' } }, ['bug', 'triaged']],
    [
      'categories as typed',
      {},
      { settings: { TRIAGE_AUTO_CODE_CATEGORIES: 'Performance, BUG' } },
      ['bug', 'ready-to-code'],
    ],
    ['a closed issue', {}, { issue: { state: 'closed' } }, ['bug', 'triaged']],
    ['a trigger already there', {}, { issue: { labels: ['Ready-To-Code'] } }, ['bug']],
    ['a trigger that a person took off meanwhile', {}, { startLabels: ['ready-to-code'] }, ['bug']],
    ["retro's issue", {}, { issue: filedAs('retro-1') }, ['bug', 'triaged']],
    [
      "the retro App's issue",
      {},
      { issue: { author: { login: 'acme-retro[bot]', bot: true } } },
      ['bug', 'triaged'],
    ],
    ['an ordinary sub-issue', {}, { issue: filedAs('sub-1') }, ['bug', 'ready-to-code']],
  ])('%s', (_, summary, facts, add) => {
    const planned = planFor(sufficient(summary), facts);
    expect(effectOf(planned, 'labels')).toMatchObject({ add, remove: [] });
    expect(kinds(planned).includes('handoff')).toBe(add.includes('ready-to-code'));
  });

  test("never happens for a sub-issue of retro's issue", () => {
    const { id } = effectOf(planFor(triageResult('split'), { issue: filedAs('retro-1') }), 'file-issue');
    expect(kinds(planFor(sufficient(), { issue: filedAs(id) }))).toEqual(['comment', 'labels']);
  });

  test('an unknown switch warns and acts as on', () => {
    const planned = planFor(sufficient(), { settings: { TRIAGE_AUTO_CODE: 'sometimes' } });
    expect(planned.warnings).toEqual([expect.stringContaining('"sometimes"')]);
    expect(kinds(planned)).toContain('handoff');
  });
});

describe('labels', () => {
  test('that a person added while the agent worked stay', () => {
    const planned = planFor(triageResult('question'), { issue: { labels: ['blocked'] }, startLabels: [] });
    expect(effectOf(planned, 'labels').remove).toEqual([]);
  });

  test.each([
    ['bug', false],
    ['feature', true],
    ['other', true],
  ])('for a %s, enhancement is kept: %s', (category, kept) => {
    const label_actions = { reason: 'New.', actions: [{ action: 'add', label: 'Enhancement' }] };
    const planned = planFor(sufficient({ category }, { label_actions }));
    expect(effectOf(planned, 'labels').add.includes('enhancement')).toBe(kept);
    expect(effectOf(planned, 'comment').body.includes('**Labels:** New.')).toBe(kept);
  });
});

describe('filing', () => {
  test('a split files, comments, labels, closes and then has each part triaged', () => {
    const part = { kind: 'file-issue', repo: REPO, labels: ['ready-for-triage'] };
    expect(planFor(triageResult('split')).effects).toMatchObject([
      { ...part, id: 'sub-1' },
      { ...part, id: 'sub-2' },
      { kind: 'comment', body: ['Thank you.', { heading: '**Split into:**', receipts: ['sub-1', 'sub-2'] }] },
      { kind: 'labels' },
      { kind: 'close', needsAnyOf: ['sub-1', 'sub-2'] },
      { kind: 'handoff', on: 'sub-1', to: 'triage' },
      { kind: 'handoff', on: 'sub-2', to: 'triage' },
    ]);
  });

  test.each([
    'create_issues: { allow_targets: { orgs: [Partner], repos: [acme/Docs] } }',
    'tracker: { github: { allowed_targets: { orgs: [Partner], repos: [acme/Docs] } } }',
  ])('obeys %s', async (yaml) => {
    const { config } = await configure('triage', yaml);
    const result = splitInto('ACME/widgets', 'partner/sdk', 'acme/docs', 'acme/secret', 'partners/sdk');
    const { effects } = planFor(result, { config });
    expect(effects.flatMap(({ repo }) => repo ?? [])).toEqual(['ACME/widgets', 'partner/sdk', 'acme/docs']);
    expect(effects.flatMap(({ on }) => on ?? [])).toEqual(['sub-1']);
    expect(effectOf({ effects }, 'comment').body).toContainEqual({
      summary: 'acme/secret: Part',
      folded: ['For acme/secret.'],
    });
    expect(steps.filingTargets({ repo: REPO, result }, config)).toEqual(['partner/sdk', 'acme/docs']);
  });

  test('a split with nothing to file fails and leaves the issue open', () => {
    const planned = planFor(splitInto('other/one', 'other/two'));
    expect(kinds(planned)).toEqual(['comment', 'labels']);
    expect(planned.failure).toContain('create_issues.allow_targets');
  });

  test('a new prerequisite is listed as a blocker and starts nothing', () => {
    const prerequisites = { existing: [], create: [{ repo: REPO, title: 'Upgrade', body: 'First.' }] };
    expect(planFor(triageResult('prerequisites', { prerequisites })).effects).toMatchObject([
      { kind: 'file-issue', id: 'prerequisite-1', labels: [] },
      { kind: 'comment', body: ['Thank you.', { heading: '**Blocked by:**', receipts: ['prerequisite-1'] }] },
      { kind: 'labels' },
    ]);
  });

  test("another action's drafts are not filed", () => {
    expect(kinds(planFor({ ...triageResult('split'), action: 'question' }))).toEqual(['comment', 'labels']);
  });

  test('a person may have a sub-issue split again', () => {
    const planned = planFor(triageResult('split'), {
      issue: filedAs('sub-1'),
      request: { cause: 'command' },
    });
    expect(kinds(planned)).toContain('file-issue');
  });
});

test.each([
  ['duplicate of itself', triageResult('duplicate', { duplicate_of: 7 }), {}],
  ['does not exist', triageResult('duplicate'), { original: undefined }],
  ['is a pull request', triageResult('duplicate'), { original: listing(1, { kind: 'pull' }) }],
  [
    'itself labelled a duplicate',
    triageResult('duplicate'),
    { original: listing(1, { labels: ['Duplicate'] }) },
  ],
  ['cannot wait for itself', triageResult('prerequisites'), { issue: { number: 1 } }],
  ['came from a split', triageResult('split'), { issue: filedAs('sub-1') }],
])('writes nothing and says "%s"', (reason, result, facts) => {
  expect(planFor(result, facts)).toEqual({ effects: [], failure: expect.stringContaining(reason) });
});

test.each([
  ['no summary', triageResult('sufficient', { triage_summary: undefined })],
  ['open questions', sufficient({ information_gaps: ['Which version?'] })],
  ['a blank comment', triageResult('question', { comment: ' \n' })],
  ['no prerequisite', triageResult('prerequisites', { prerequisites: { existing: [], create: [] } })],
  ['one sub-issue', splitInto(REPO)],
  ['eleven sub-issues', splitInto(...Array(11).fill(REPO))],
  ['a path for a repository', splitInto(REPO, 'acme/..')],
  ['an issue for a pull request', triageResult('in-progress', { pull_requests: [{ url: listing(1).url }] })],
])('the schema rejects %s', (_, result) => {
  expect(validate(result)).toBe(false);
});
