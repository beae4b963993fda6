import { describe, expect, test } from '@jest/globals';
import { isDue, textDigestOf } from '../../../src/agents/prioritize/due.js';
import { plan } from '../../../src/agents/prioritize/plan.js';
import { configure, effectOf, kinds, REPO, stateComment, thread } from '../fixtures.js';
import { riceResult } from '../results.js';

const defaults = await configure('prioritize');

function planFor(fields, settings = {}, textDigest = undefined) {
  return plan(riceResult(fields), {
    repo: REPO,
    settings: { ...defaults.settings, ...settings },
    textDigest,
  });
}

test.each([
  [2, 1.5, 0.8, 0.5, '4.8'],
  [1, 1, 1, 3, '0.33'],
  [0.25, 0.25, 0.1, 3, '0'],
  [3, 3, 1, 0.25, '36'],
])('%d × %d × %d ÷ %d is %s', (reach, impact, confidence, effort, score) => {
  const { effects } = planFor({ reach, impact, confidence, effort });
  expect(effects).toMatchObject([{ kind: 'comment', sticky: 'prioritize-agent' }]);
  expect(effects[0].body[0]).toBe(`**RICE Priority Score: ${score}**`);
});

test('a reason stays in its cell', () => {
  const reasoning = { ...riceResult().reasoning, reach: 'a | b\n| c' };
  expect(planFor({ reasoning }).effects[0].body[1].folded[0]).toContain('| Reach | 2 | a \\| b \\| c |');
});

describe('the board', () => {
  test.each([
    [{ PROJECT_NUMBER: '4' }, 'acme', 4],
    [{ FULLSEND_PROJECT_NUMBER: '5' }, 'acme', 5],
    [{ PROJECT_NUMBER: '4', FULLSEND_PROJECT_NUMBER: '5', ORG: 'parent' }, 'parent', 4],
  ])('follows the comment with %j', (settings, owner, project) => {
    const fields = {
      'RICE Reach': 2,
      'RICE Impact': 1.5,
      'RICE Confidence': 0.8,
      'RICE Effort': 0.5,
      'RICE Score': 4.8,
    };
    expect(planFor({}, settings).effects).toEqual([
      expect.objectContaining({ kind: 'comment' }),
      { kind: 'project-fields', owner, project, fields },
    ]);
  });

  test('with a bad number fails the run and keeps the comment', () => {
    const planned = planFor({}, { PROJECT_NUMBER: 'Roadmap' });
    expect(kinds(planned)).toEqual(['comment']);
    expect(planned.failure).toContain('PROJECT_NUMBER is "Roadmap"');
  });
});

describe('due for scoring', () => {
  const body = 'One\nTwo';
  const { state } = effectOf(planFor({}, {}, textDigestOf(thread({ body }))), 'comment');
  const scored = { body, comments: [stateComment('prioritize', state)] };

  test.each([
    ['never scored', {}, true],
    ['scored', scored, false],
    ['only line endings and labels changed', { ...scored, body: 'One\r\nTwo\r\n', labels: ['bug'] }, false],
    ['a new description', { ...scored, body: 'Three' }, true],
    ['a new title', { ...scored, title: 'Other' }, true],
    ["someone else's copy of our marker", { body, comments: [{ ...scored.comments[0], ours: false }] }, true],
    ['closed', { state: 'closed' }, false],
    ['a pull request', { kind: 'pull' }, false],
  ])('%s', (_, fields, due) => {
    expect(isDue(thread(fields))).toBe(due);
  });
});
