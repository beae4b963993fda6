import { expect, test } from '@jest/globals';
import { ACTIONS_BOT, anIssue, aPull, dispatch, routeCase } from './routing.js';

function relay(agent, { origin = 'maintainer', by = ACTIONS_BOT, entity = anIssue(), ...rest } = {}) {
  const event = { kind: 'relay', agents: ['plan'], originRole: 'triage', outcome: 'o1', ...rest };
  const handoff = { event: { ...event, origin: { login: origin, bot: origin.endsWith('[bot]') } }, key: 'k' };
  return dispatch({ agent, handoff: JSON.stringify(handoff) }, by, entity);
}

test.each([
  ['a maintainer reaches code', relay('code'), true],
  ['a triager reaches triage', relay('triage', { origin: 'triager' }), true],
  ['a triager does not reach code', relay('code', { origin: 'triager' }), /needs write access/],
  ['our bot through a triage role does not', relay('code', { origin: ACTIONS_BOT }), /cannot lead to code/],
  ['our bot through a coder role does', relay('code', { origin: ACTIONS_BOT, originRole: 'coder' }), true],
  ['an unknown bot reaches nothing', relay('triage', { origin: 'other[bot]' }), /has none/],
  ['a circle', relay('triage', { agents: ['Triage', 'plan'] }), /circle/],
  ['a sixth agent', relay('triage', { agents: [...'abcde'] }), /More than 5/],
  ["another App's dispatch", relay('triage', { by: 'other[bot]' }), /Only fullsend/],
  ["a triager's dispatch in a maintainer's name", relay('code', { by: 'triager' }), /triager has triage/],
  ['a disabled receiver', { ...relay('code'), config: 'roles: [triage]' }, /`roles`/],
  ['a stopped fix', relay('fix', { entity: aPull({ labels: ['fullsend-no-fix'] }) }), /fullsend-no-fix/],
])('hand-offs between agents: %s', async (_, testCase, expected) => {
  const { runs, reason, forge } = await routeCase(testCase);
  expect(runs.map((run) => run.relay.outcome)).toEqual(expected === true ? ['o1'] : []);
  expect(reason).toMatch(expected === true ? /plan agent handed off/ : expected);
  expect(forge.depth).toBe(1);
});
