import { describe, expect, test } from '@jest/globals';
import { plan } from '../../../src/agents/retro/plan.js';
import { steps } from '../../../src/agents/retro/steps.js';
import { configure, effectOf, filedAs, listing, OUTCOME_ID, REPO, thread } from '../fixtures.js';
import { proposal } from '../results.js';

const { config } = await configure('retro', 'create_issues: { allow_targets: { orgs: [partner] } }');
const NOW = Date.parse('2030-06-01T00:00:00Z');
const HEAD = 'a'.repeat(40);
const TITLE = 'Run the migration check before the code agent pushes';

function planFor(proposals, issues = []) {
  const known = new Map([
    [REPO, issues],
    ['partner/sdk', []],
  ]);
  const facts = { thread: thread(), config, head: HEAD, outcomeId: OUTCOME_ID, known, now: NOW };
  return plan({ summary: 'Two rounds.', proposals }, facts);
}

const filedIds = ({ effects }) => effects.flatMap(({ id }) => id ?? []);
const commentOf = (planned) => JSON.stringify(effectOf(planned, 'comment').body);

test('files, comments with the head it has done, and then hands off in this repository only', () => {
  const planned = planFor([proposal(TITLE), proposal('Document retries', { target_repo: 'partner/sdk' })]);
  expect(planned.effects).toMatchObject([
    { kind: 'file-issue', id: 'retro-1', repo: REPO, title: TITLE, labels: ['ready-for-triage'] },
    { kind: 'file-issue', id: 'retro-2', repo: 'partner/sdk' },
    { kind: 'comment', body: ['Two rounds.', { receipts: ['retro-1', 'retro-2'] }], state: { head: HEAD } },
    { kind: 'handoff', on: 'retro-1', to: 'triage' },
  ]);
  const body = planned.effects[0].body.join('\n');
  expect(body.match(/^## /gm)).toHaveLength(4);
  expect(body).toContain(thread().url);
});

test('with no proposals there is only the summary', () => {
  expect(planFor([]).effects).toMatchObject([{ kind: 'comment', body: ['Two rounds.'] }]);
});

test.each([
  ['Evidence for #12: flaky', REPO, 'as evidence'],
  [' evidence of #3', REPO, 'as evidence'],
  ['EVIDENCE: flaky', REPO, 'as evidence'],
  ['Additional evidence of flakiness', REPO, 'as evidence'],
  [TITLE, 'other/repo', 'may not file issues in `other/repo`'],
  [TITLE, 'partner/hidden', 'could not be searched'],
])('"%s" for %s is kept in the comment', (title, target_repo, reason) => {
  const planned = planFor([proposal(title, { target_repo })]);
  expect(filedIds(planned)).toEqual([]);
  expect(commentOf(planned)).toContain(reason);
  expect(commentOf(planned)).toContain('No repeat in ten runs.');
});

describe('deduplication', () => {
  const closed = (closedAt) => ({ title: TITLE, state: 'closed', closedAt });
  const story =
    'The agent pushed a schema change with a stale migration, and CI failed twice before anyone saw why.';

  test.each([
    ['the same title', { title: TITLE.toUpperCase() }, true],
    ['a reworded title', { title: 'Code agent should run migration checks before pushing' }, true],
    [
      'a looser title with the same story',
      { title: 'Code agent pushes stale migrations', body: story },
      true,
    ],
    ['a looser title alone', { title: 'Code agent pushes stale migrations' }, false],
    ['another subject', { title: 'Tell the review agent about generated code' }, false],
    ['an issue closed last month', closed('2030-05-01T00:00:00Z'), true],
    ['an issue closed last year', closed('2029-05-01T00:00:00Z'), false],
    ["another outcome's issue", { title: TITLE, ...filedAs('retro-1', { run: 'f'.repeat(16) }) }, true],
  ])('%s', (_, fields, repeats) => {
    const planned = planFor([proposal(TITLE, { what_happened: story })], [listing(3, fields)]);
    expect(filedIds(planned)).toEqual(repeats ? [] : ['retro-1']);
    expect(commentOf(planned).includes(listing(3).url)).toBe(repeats);
  });

  test('is not fooled by the headings that all proposals share', () => {
    const terse = {
      what_happened: 'Slow.',
      what_could_go_better: 'Speed.',
      proposed_change: 'Cache.',
      validation_criteria: 'Timing.',
    };
    const other = {
      what_happened: 'Wrong.',
      what_could_go_better: 'Care.',
      proposed_change: 'Lint.',
      validation_criteria: 'Count.',
    };
    const proposals = [
      proposal('Cache dependencies for the code agent', terse),
      proposal('Lint imports for the code agent', other),
    ];
    expect(filedIds(planFor(proposals))).toEqual(['retro-1', 'retro-2']);
  });

  const proposals = [proposal(TITLE), proposal(`${TITLE} code`), proposal('Pin the clock in date tests')];

  test('holds among the proposals', () => {
    expect(filedIds(planFor(proposals))).toEqual(['retro-1', 'retro-3']);
  });

  test.each([1, 2])('gives the same plan once %i of its issues exist', (count) => {
    const first = planFor(proposals);
    const made = first.effects
      .slice(0, count)
      .map(({ id, title, body }, index) =>
        listing(20 + index, { title, ...filedAs(id, { text: body.join('\n\n') }) }),
      );
    expect(planFor(proposals, made)).toEqual(first);
    expect(filedIds(planFor(proposals, [...made, listing(30, { title: TITLE })]))).toEqual(filedIds(first));
  });
});

test('asks for a token that reaches only the allowed repositories that it names', () => {
  const proposals = [REPO, 'Partner/SDK', 'other/repo'].map((target_repo) =>
    proposal(TITLE, { target_repo }),
  );
  expect(steps.filingTargets({ repo: REPO, result: { summary: 'S', proposals } }, config)).toEqual([
    'partner/sdk',
  ]);
  expect(steps.filingTargets({ repo: REPO, result: undefined }, config)).toEqual([]);
});
