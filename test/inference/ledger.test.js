import { afterEach, expect, test } from '@jest/globals';
import { connectGitHub } from '../../src/forge/github/connect.js';
import { accountsOf, capOf, dayBefore } from '../../src/pipeline/allowance.js';
import { newStatus } from '../../src/pipeline/status/handle.js';
import { keepSpend, settled } from '../../src/pipeline/status/spend.js';
import { forAttempt } from '../../src/pipeline/ticket.js';
import { TERMINAL_MARKER, withMarkers } from '../../src/state/markers.js';
import { ledgerOf, spendMarker, withSpend } from '../../src/state/spend.js';
import { quietLog as log } from '../sandbox/fixture.js';
import { startGitHub } from '../world/github.js';
import { BUDGET } from './access.js';

let github;
afterEach(() => github?.close());

async function openLedger() {
  github = await startGitHub();
  const repo = github.addRepo();
  const forges = connectGitHub({ ...repo.connection(), onSecret() {}, log });
  let runs = 0;
  function body(usd, { hoursAgo = 0, assumed, ended = !assumed, id = `run-${++runs}` } = {}) {
    const at = new Date(Date.now() - hoursAgo * 3_600_000).toISOString();
    return withMarkers(
      [spendMarker({ id, at, usd, by: 'a[bot]', assumed }), ...(ended ? [TERMINAL_MARKER] : [])],
      'Ran.',
    );
  }
  async function capFor(number, budget) {
    const now = new Date();
    const surroundings = await forges.control.surroundings(number, dayBefore(now));
    return capOf(accountsOf(surroundings, { budget: { ...BUDGET, run: 1000, ...budget } }, now));
  }
  return {
    repo,
    forges,
    body,
    capFor,
    spend: (number, ...how) => forges.control.createComment(number, body(...how)),
  };
}

test('an issue and its pull requests, closed ones too, share one cap, read in one request', async () => {
  const { repo, spend, capFor } = await openLedger();
  const [issue, other] = [repo.openIssue(), repo.openIssue()];
  const [closed, open] = ['a', 'b'].map((branch) =>
    repo.openPull({ branch, files: { [branch]: 'x' }, body: `Closes #${issue}` }),
  );
  repo.close(closed);
  await Promise.all([spend(issue, 1, { hoursAgo: 500 }), spend(closed, 2), spend(open, 4), spend(other, 8)]);

  const before = github.apiRequests().length;
  for (const number of [issue, open])
    expect(await capFor(number)).toEqual({ usd: 33, setting: 'budget.issue' });
  expect(github.apiRequests().length - before).toBe(2);
  await expect(capFor(open, { issue: 7 })).rejects.toThrow(/\$7\.00 has been spent.*raise `budget\.issue`/);
});

test.each([
  ['a run of yesterday', { hoursAgo: 25 }, 0],
  ['a run of today', { hoursAgo: 23 }, 10],
  ['a run at work', { assumed: true }, 0],
  ['a run that was terminated', { assumed: true, ended: true }, 10],
  ['a run that never reported', { assumed: true, hoursAgo: 2 }, 10],
  ['a run that is told of twice', { id: 'first' }, 0],
])("%s takes its share of the repository's day", async (_, how, usd) => {
  const { repo, spend, capFor } = await openLedger();
  await spend(repo.openIssue(), 10, { id: 'first' });
  await spend(repo.openIssue(), 10, how);
  expect(await capFor(repo.openIssue(), { issue: 1000 })).toEqual({ usd: 90 - usd, setting: 'budget.day' });
});

test('markers that other people wrote or edited count for nothing', async () => {
  const { repo, body, spend, capFor } = await openLedger();
  const issue = repo.openIssue();
  repo.comment(issue, body(30));
  repo.editComment((await spend(issue, 1)).id, body(30));
  expect(await capFor(issue)).toMatchObject({ usd: 40 });
});

test('a busy day and a long thread are read to their ends', async () => {
  const { repo, spend, capFor } = await openLedger();
  const first = repo.openIssue();
  for (let count = 0; count < 110; count++) repo.comment(first, 'Me too.');
  await spend(first, 70);
  const later = Array.from({ length: 110 }, () => repo.openIssue());
  expect(await capFor(later[0])).toEqual({ usd: 30, setting: 'budget.day' });
});

test('with status comments off, spend is kept in one state comment, with who it was for', async () => {
  const { repo, forges, capFor } = await openLedger();
  const number = repo.openIssue();
  const request = { agent: 'triage', role: 'triage', number, actor: { login: 'reporter' } };
  const off = { start: 'disabled', completion: 'disabled' };
  const status = newStatus({ request, run: { id: '1', attempt: 1 }, settings: { comment: off }, cap: 10 });
  const paid = settled(status, { id: 'outcome', metrics: { chargedUsd: 3 } });
  for (const each of [status, paid, paid, status]) await keepSpend(each, { forges, log });

  expect(await capFor(number)).toMatchObject({ usd: 37 });
  expect(repo.thread(number).comments).toHaveLength(1);
  expect(paid.spend.by).toBe('reporter');
});

test("a run's known cost replaces the cap that an earlier attempt to publish it left", () => {
  const request = { agent: 'triage', number: 1, actor: { login: 'reporter' } };
  const first = newStatus({ request, run: { id: '1', attempt: 1 }, settings: {}, cap: 10 });
  const { status } = forAttempt({ request, status: first }, { id: '1', attempt: 2 }, 1);
  const spends = [first, settled(status, { metrics: { chargedUsd: 3 } })].map(({ spend }) => spend);
  const comments = spends.map((spend) => ({ ours: true, body: `<!-- ${spendMarker(spend)} -->\n` }));

  expect(ledgerOf([{ comments }], new Date())).toMatchObject([{ usd: 3, assumed: false }]);
});

test("a state's list is bounded, and keeps its sum", () => {
  const kept = Array.from({ length: 80 }, (_, id) => ({ id, usd: 1 })).reduce(withSpend, []);
  expect([kept.length, kept.reduce((sum, { usd }) => sum + usd, 0)]).toEqual([50, 80]);
});
