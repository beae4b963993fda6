import { expect, test } from '@jest/globals';
import { periodOf } from '../../src/report/period.js';
import { tally } from '../../src/report/tally.js';
import { withMarkers } from '../../src/state/markers.js';
import { stateMarker } from '../../src/state/state.js';
import { ISSUE } from '../e2e/scene.js';
import { scenes } from '../e2e/scenes.js';

const open = scenes();
const NOW = new Date('2026-03-10T12:00:00Z');
const AT = '2026-03-09T12:00:00Z';
const comment = (...markers) => ({ ours: true, createdAt: AT, body: withMarkers(markers, '') });
const status = (id, ending, spend) =>
  comment(
    `fullsend:agent-status:${id}`,
    ...(spend ? [`fullsend:spend:v1 ${spend}`] : []),
    ...(ending ? [`fullsend:run:v1 ${ending}`, 'fullsend:status:terminal'] : []),
  );
const state = (agent, value) => comment(stateMarker({ comments: [] }, agent, value).marker);
const issue = (...comments) => ({ kind: 'issue', state: 'open', ours: false, body: '', comments });
const pull = (standing, outcome, ...comments) => ({
  ...comment(`fullsend:write:${outcome}-pull-x`),
  kind: 'pull',
  state: standing,
  comments,
});

test('each run counts once, in its period, for its agent', () => {
  const repeated = status('1-1-code', 'success 60', `aa ${AT} 2 you`);
  const threads = [
    issue(repeated, repeated, { ...status('2-1-code', 'success 1', `forged ${AT} 99 x`), ours: false }),
    issue(
      status('3-1-code', 'failure 30', `bb ${AT} 1.5 you`),
      status('3-2-code', 'success 40', `bb 2026-03-09T13:00:00Z 1.5 you`),
    ),
    issue(status('4-1-code', 'failure 5'), status('5-1-code', undefined, `5-1 ${AT} 10 you cap`)),
    issue(status('6-1-code', 'skipped 1'), status('7-1-code', 'success 9', 'old 2026-01-01T00:00:00Z 7 you')),
    issue(
      state('my-docs', {
        spend: [{ id: 'cc', at: AT, usd: 0.25, by: 'you', result: 'success', seconds: 8 }],
      }),
    ),
    pull('merged', 'aa', state('fix', { rounds: 2 }), status('8-1-fix', 'success 20', `dd ${AT} 1 you`)),
    pull('closed', 'bb', state('fix', { rounds: 1 })),
  ];
  const { agents, total } = tally(threads, periodOf({ since: '7d' }, NOW), NOW);
  expect(agents).toMatchObject([
    {
      agent: 'code',
      runs: 4,
      failures: 2,
      lost: 1,
      costUsd: 3.5,
      seconds: 105,
      pulls: { merged: 1, closed: 1 },
      fixRounds: 3,
    },
    { agent: 'fix', runs: 1, failures: 0, pulls: { merged: 1, closed: 0 }, fixRounds: 2 },
    { agent: 'my-docs', runs: 1, failures: 0, costUsd: 0.25, seconds: 8 },
  ]);
  expect(total).toMatchObject({ runs: 6, costUsd: 4.75, pulls: { merged: 1, closed: 1 }, fixRounds: 3 });
});

test('a period is made of dates or ages', () => {
  expect(periodOf({ since: ' 2W ', until: '2026-03-01' }, NOW)).toEqual({
    since: new Date('2026-02-24T12:00:00Z'),
    until: new Date('2026-03-02T00:00:00Z'),
  });
  for (const since of ['2026-02-30', '3/4/2026', '7', ''])
    expect(() => periodOf({ since }, NOW)).toThrow('is not a time');
  expect(() => periodOf({ since: '1d', until: '2d' }, NOW)).toThrow('ends before');
});

test("another App's markers count only when --as names it", async () => {
  const { repo, github, cli } = await open();
  repo.comment(repo.openIssue(ISSUE), status('9-1-triage', 'failure 5').body, { by: 'other[bot]' });
  const env = { GH_TOKEN: github.userToken('maintainer') };
  const report = (...args) => cli(['report', 'acme/widgets', '--json', ...args], { env });

  const { stdout, stderr } = await report();
  expect(JSON.parse(stdout).total.runs).toBe(0);
  expect(stderr).toContain("--as 'other[bot]'");
  expect(JSON.parse((await report('--as', 'other[bot]')).stdout).total.runs).toBe(1);
});

test('it reads a whole loop back from the forge, over pages and repositories', async () => {
  const { repo, github, actions, cli } = await open();
  const number = repo.openIssue(ISSUE);
  await actions.drain();
  repo.merge(number + 1);
  repo.comment(number, status('9-1-triage', 'failure 5').body, { by: 'outsider' });
  for (let count = 0; count < 55; count++) repo.openIssue(ISSUE);
  github.addRepo('acme/quiet');
  const report = (...args) =>
    cli(['report', 'acme/widgets', 'acme/quiet', ...args], {
      env: { GH_TOKEN: github.userToken('maintainer') },
    });

  const { agents, repositories } = JSON.parse((await report('--json')).stdout);
  const merged = { failures: 0, pulls: { merged: 1 }, fixRounds: 1 };
  expect(agents).toMatchObject([
    { agent: 'code', runs: 1, ...merged },
    { agent: 'fix', runs: 1, ...merged },
    { agent: 'review', runs: 2, ...merged },
    { agent: 'triage', runs: 1, failures: 0, pulls: { merged: 0 } },
  ]);
  expect(repositories.map(({ total }) => total.runs)).toEqual([5, 0]);
  expect((await report()).stdout).toMatch(
    /\nreview +2 +0 +\$0\.00 .* 100% \(1\/1\)\n[^]*acme\/quiet\nNo runs/,
  );
});
