import { describe, expect, test } from '@jest/globals';
import { ACTIONS_BOT, anIssue, aPull, dispatch, docsAgent, HEAD, routeCase } from './routing.js';

const NEVER = 'agents: [{name: review, trigger: "false"}]';
const humanPull = { linked_prs: [{ number: 40, state: 'OPEN', author: { login: 'visitor' } }] };

function handoff(agent, event, entity = aPull(), by = ACTIONS_BOT) {
  return dispatch({ agent, handoff: JSON.stringify({ event, head: 'e'.repeat(40), key: 'k1' }) }, by, entity);
}

test("a person's dispatch is a command", async () => {
  const { runs, forge } = await routeCase(
    dispatch({ agent: ' Fix ', number: '#42', instruction: 'One.\r\nTwo.' }),
  );
  expect(runs).toMatchObject([
    { agent: 'fix', number: 42, cause: 'command', instruction: 'One.\nTwo.', headSha: HEAD },
  ]);
  expect(forge.depth).toBe(1);
});

test.each([
  ['a custom agent without a trigger', { ...dispatch({ agent: 'DOCS' }), ...docsAgent() }, ['docs']],
  ['an agent whose trigger is false', { ...dispatch({ agent: 'review' }), config: NEVER }, ['review']],
  ['review, by a triager', dispatch({ agent: 'review' }, 'triager'), []],
  ['review, by a scheduler workflow', dispatch({ agent: 'review' }, ACTIONS_BOT), ['review']],
  ['code, by an unknown bot', dispatch({ agent: 'code' }, 'other[bot]', anIssue()), []],
  ['code on a pull request', dispatch({ agent: 'code' }), []],
  ['fix on a fork', dispatch({ agent: 'fix' }, 'maintainer', aPull({ headRepo: 'outsider/widgets' })), []],
  [
    'code, with work under way',
    { ...dispatch({ agent: 'code' }, 'maintainer', anIssue()), ...humanPull },
    [],
  ],
  [
    'code, forced',
    { ...dispatch({ agent: 'code', instruction: '--force' }, 'maintainer', anIssue()), ...humanPull },
    ['code'],
  ],
  [
    'a disabled agent',
    { ...dispatch({ agent: 'retro' }), config: 'agents: [{name: retro, enabled: no}]' },
    [],
  ],
])('a dispatch of %s', async (_, testCase, started) => {
  const { agents, failure } = await routeCase(testCase);
  expect([agents, failure]).toEqual([started, undefined]);
});

test.each([
  [dispatch({ agent: 'reveiw' }), /no agent named reveiw. Did you mean review/],
  [{ ...dispatch({ agent: 'review' }), pull: 'error' }, /#42 could not be read/],
  [{ ...dispatch({ agent: 'docs' }), config: 'agents: [harness/docs.yaml]' }, /docs.yaml does not exist/],
])('a dispatch that cannot be carried out fails (%#)', async (testCase, why) => {
  expect((await routeCase(testCase)).failure).toMatch(why);
});

describe('a hand-off', () => {
  const labelled = { kind: 'labeled', label: 'ready-to-code' };

  test.each([
    ['code', labelled, anIssue(), 'event'],
    ['review', { kind: 'labeled', label: 'ready-for-review' }, aPull(), 'event'],
    ['review', { kind: 'pushed' }, aPull(), 'event'],
    ['fix', { kind: 'changes-requested' }, aPull({ author: ACTIONS_BOT }), 'changes-requested'],
    ['retro', { kind: 'closed' }, aPull({ state: 'closed' }), 'event'],
  ])('starts %s for %j', async (agent, event, entity, cause) => {
    const { runs } = await routeCase(handoff(agent, event, entity));
    expect(runs).toMatchObject([
      { agent, cause, handoffKey: 'k1', headSha: 'e'.repeat(40), actor: { login: ACTIONS_BOT } },
    ]);
  });

  test("comes from the job's token under an App, and acts as the App", async () => {
    const { runs } = await routeCase({ ...handoff('code', labelled, anIssue()), self: ['mine[bot]'] });
    expect(runs).toMatchObject([{ actor: { login: 'mine[bot]', bot: true } }]);
  });

  test.each([
    ['a trigger', { ...handoff('review', { kind: 'pushed' }), config: NEVER }],
    [
      'the stop label',
      handoff(
        'fix',
        { kind: 'changes-requested' },
        aPull({ author: ACTIONS_BOT, labels: ['fullsend-no-fix'] }),
      ),
    ],
    ['work under way', { ...handoff('code', labelled, anIssue()), ...humanPull }],
    [
      'coming from another bot',
      { ...handoff('code', labelled, anIssue(), 'other[bot]'), config: 'trusted_bots: [other]' },
    ],
    ['coming from a triager', handoff('code', labelled, anIssue(), 'triager')],
  ])('is stopped by %s', async (_, testCase) => {
    const { agents, failure } = await routeCase(testCase);
    expect([agents, failure]).toEqual([[], undefined]);
  });

  test('from a maintainer is only their command', async () => {
    const { runs } = await routeCase(handoff('triage', labelled, anIssue(), 'maintainer'));
    expect(runs.map(({ agent, cause, handoffKey }) => [agent, cause, handoffKey])).toEqual([
      ['triage', 'command', undefined],
    ]);
  });

  test('reaches custom triggers', async () => {
    const { agents } = await routeCase({
      ...handoff('review', { kind: 'pushed' }),
      ...docsAgent('event.transition.kind == "synchronized"'),
    });
    expect(agents).toEqual(['review', 'docs']);
  });
});

test.each([
  ['a schedule', { event_name: 'schedule', payload: {} }, 'prioritize'],
  ['a maintainer', dispatch({ agent: 'prioritize', number: '' }), 'prioritize'],
  ['a triager', dispatch({ agent: 'prioritize', number: '' }, 'triager'), undefined],
  [
    'a schedule under the kill switch',
    { event_name: 'schedule', payload: {}, config: 'kill_switch: yes' },
    undefined,
  ],
  [
    'a schedule without the role',
    { event_name: 'schedule', payload: {}, config: 'roles: [triage]' },
    undefined,
  ],
])('the scoring run, asked for by %s', async (_, testCase, sweep) => {
  const { decision } = await routeCase(testCase);
  expect([decision.sweep, decision.runs, decision.failed]).toEqual([sweep, [], false]);
});

test.each([
  ['maintainer', { artifactId: 123, agent: 'review', number: 42 }],
  ['triager', undefined],
  [ACTIONS_BOT, undefined],
])('publishing again, asked for by %s', async (by, republish) => {
  const { decision } = await routeCase(dispatch({ agent: 'Review', handoff: 'publish:123' }, by));
  expect([decision.republish, decision.runs]).toEqual([republish, []]);
});
