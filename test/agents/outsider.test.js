import { expect, test } from '@jest/globals';
import { adviceOnly } from '../../src/agents/outsider.js';
import { accountsOf, capOf } from '../../src/pipeline/allowance.js';
import { withMarkers } from '../../src/state/markers.js';
import { spendMarker } from '../../src/state/spend.js';
import { comment, thread, US } from './fixtures.js';

test('whatever an agent plans, a run for an outsider only advises, and says so', () => {
  const { effects, summary } = adviceOnly({
    summary: 'Approved',
    effects: [
      { kind: 'file-issue', id: 'sub-1', title: 'First half', body: ['Do this.'] },
      { kind: 'comment', body: ['Mine.'] },
      { kind: 'labels', add: ['bug', 'Ready-To-Code', 'ready-for-merge'], remove: ['needs-info'] },
      { kind: 'review', verdict: 'approve' },
      { kind: 'handoff', to: 'code' },
      ...['close', 'push', 'open-pull', 'project-fields', 'script'].map((kind) => ({ kind })),
    ],
  });
  const notice = expect.stringMatching(/only advice.*filing.*approving.*starting the code agent.*closing/);
  expect(effects).toEqual([
    { kind: 'comment', body: [notice, 'Mine.', { summary: 'Not filed: First half', folded: ['Do this.'] }] },
    { kind: 'labels', add: ['bug'], remove: ['needs-info'] },
    { kind: 'review', verdict: 'comment' },
  ]);
  expect(summary).toMatch(/^Advice only/);
});

function capAfter(runs, outsider = 'Visitor') {
  const now = new Date();
  const comments = runs.map((run, id) =>
    comment(withMarkers([spendMarker({ id, at: now.toISOString(), by: 'visitor', ...run })], ''), US),
  );
  const surroundings = { thread: thread(), linked: [], recent: [{ comments }] };
  return capOf(
    accountsOf(surroundings, { budget: { run: 10, issue: 40, day: 100, author: 5 }, outsider }, now),
  );
}

test("an outsider's runs share one cap, across issues and at the same time", () => {
  const running = { usd: 10, assumed: true };
  expect(capAfter([{ usd: 2 }, { usd: 9, by: 'other' }])).toEqual({ usd: 3, setting: 'budget.author' });
  expect(capAfter([{ usd: 2 }, running, running]).usd).toBe(1.5);
  expect(() => capAfter([{ usd: 5 }])).toThrow(/for Visitor in 24 hours.*budget.author/);
  expect(() => capAfter(Array(4).fill(running))).toThrow(/More than 3 runs/);
  expect(capAfter([{ usd: 5 }], null).setting).toBe('budget.run');
});
