import { expect, test } from '@jest/globals';
import { ACTIONS_BOT, aPull, changeRequest, ciRun, HEAD, routeCase } from './routing.js';

const ours = aPull({ author: ACTIONS_BOT });

test.each([
  ['our own App', 'shared-review[bot]', { self: ['shared-review[bot]', ACTIONS_BOT] }, ['fix']],
  ['the app set', 'shared-review[bot]', { vars: { FULLSEND_APP_SET: 'Shared' } }, ['fix']],
  ['a listed App', 'shared-review[bot]', { config: 'trusted_bots: [shared-review]' }, ['fix']],
  ['a lookalike App', 'shared-review2[bot]', { vars: { FULLSEND_APP_SET: 'shared' } }, []],
  ['a lookalike person', 'shared-review', { config: 'trusted_bots: [shared-review]' }, []],
  ['another role', 'acme-triage[bot]', {}, []],
])('a change request by %s [F03]', async (_, reviewer, setUp, agents) => {
  expect((await routeCase({ ...changeRequest(reviewer, ours), ...setUp })).agents).toEqual(agents);
});

test.each([
  ['[ci]', 'acme-review[bot]', []],
  ['[review]', 'maintainer', []],
  ['[maintainer-review]', 'maintainer', ['changes-requested']],
  ['[maintainer-review]', 'triager', []],
])('with fix_on %s, a change request by %s gives %j', async (fixOn, reviewer, causes) => {
  const { runs } = await routeCase({ ...changeRequest(reviewer, ours), config: `fix_on: ${fixOn}` });
  expect(runs.map(({ cause }) => cause)).toEqual(causes);
});

test.each(['failure', 'timed_out'])('CI ending in %s starts a fix of that head', async (conclusion) => {
  const { runs } = await routeCase(ciRun(ours, { conclusion }));
  expect(runs).toMatchObject([{ agent: 'fix', number: 42, cause: 'ci-failed', headSha: HEAD }]);
});

function approved(options) {
  return aPull({ author: ACTIONS_BOT, ...options, labels: ['Ready-For-Merge', ...(options?.labels ?? [])] });
}

test.each([
  ['our pull request', ciRun(approved()), true, true],
  ["a person's", ciRun(approved({ author: 'maintainer' })), false, true],
  ["a person's, opted in", ciRun(approved({ author: 'maintainer', labels: ['fullsend-fix'] })), true, true],
  ["a triager's, opted in", ciRun(approved({ author: 'triager', labels: ['fullsend-fix'] })), false, true],
  ['a stopped one', ciRun(approved({ labels: ['fullsend-no-fix'] })), false, true],
  ['fix_on without ci', { ...ciRun(approved()), config: 'fix_on: []' }, false, true],
  ['the kill switch', { ...ciRun(approved()), config: 'kill_switch: true' }, false, false],
  ['an older head', ciRun(approved(), { head_sha: 'd'.repeat(40) }), false, false],
  ['a closed one', ciRun(approved({ state: 'closed' })), false, false],
  ['a cancelled run', ciRun(approved(), { conclusion: 'cancelled' }), false, false],
  ['our own workflow', ciRun(approved(), { path: '.github/workflows/fullsend.yml' }), false, false],
  [
    'another repository',
    ciRun(approved(), { pull_requests: [{ number: 42, base: { repo: { id: 9 } } }] }),
    false,
    false,
  ],
])('failed CI and %s', async (_, testCase, fixes, withholds) => {
  const { agents, forge, failure } = await routeCase(testCase);
  expect([agents, failure]).toEqual([fixes ? ['fix'] : [], undefined]);
  expect(forge.writes).toEqual(withholds ? [['removeLabel', 42, 'Ready-For-Merge']] : []);
  expect(forge.depth).toBeLessThanOrEqual(2);
});
