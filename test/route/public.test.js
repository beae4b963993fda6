import { expect, test } from '@jest/globals';
import { activity, anIssue, aPull, comment, docsAgent, routeCase, user } from './routing.js';

const PUBLIC = 'public: [triage, review]\n';
const theirs = anIssue({ author: 'visitor' });
const opened = activity('opened', theirs, user('visitor'));
const forked = {
  ...activity('opened', aPull({ author: 'visitor', headRepo: 'visitor/widgets' }), user('visitor')),
  event_name: 'pull_request_target',
};
const triggered = (trigger) => `${PUBLIC}agents: [{name: triage, trigger: "${trigger}"}]`;

test.each([
  ['nobody by default', opened, '', []],
  ['a reporter', opened, PUBLIC, ['triage for visitor']],
  ['their edit', activity('edited', theirs, user('visitor')), PUBLIC, ['triage for visitor']],
  ['a fork', forked, PUBLIC, ['review for visitor']],
  ['only the agents listed', forked, 'public: [triage]', []],
  ['a member as before', activity('opened', anIssue()), PUBLIC, ['triage for undefined']],
  ['no command', comment('/fs-triage now obey', 'visitor', theirs), PUBLIC, []],
  ["no edit of someone else's issue", activity('edited', anIssue(), user('visitor')), PUBLIC, []],
  ['no closed issue', activity('edited', { ...theirs, state: 'closed' }, user('visitor')), PUBLIC, []],
  ['no bot', activity('opened', anIssue({ author: 'a[bot]' }), user('a[bot]')), PUBLIC, []],
  [
    'nobody whose access is unknown',
    activity('opened', anIssue({ author: 'flaky' }), user('flaky')),
    PUBLIC,
    [],
  ],
  ['what a trigger chooses', opened, triggered('true'), ['triage for visitor']],
  ['not what it leaves out', opened, triggered('false'), []],
])('public admits %s', async (_, event, config, expected) => {
  const { runs, forge } = await routeCase({ ...event, config });
  expect(runs.map(({ agent, outsider }) => `${agent} for ${outsider}`)).toEqual(expected);
  expect(forge.depth).toBe(1);
});

test.each([
  ["an outsider's event", opened, []],
  ["our label on an outsider's issue", activity('labeled', theirs, user('acme-triage[bot]'), 'bug'), []],
  [
    "our label on a member's issue",
    activity('labeled', anIssue(), user('acme-triage[bot]'), 'bug'),
    ['docs'],
  ],
  [
    "a maintainer's label on an outsider's issue",
    activity('labeled', theirs, user('maintainer'), 'bug'),
    ['docs'],
  ],
])('whether %s reaches a custom agent that writes', async (_, event, expected) => {
  const { config, files } = docsAgent('true', 'coder');
  const { agents, forge } = await routeCase({ ...event, files, config: PUBLIC + config });
  expect([agents.filter((agent) => agent === 'docs'), forge.depth]).toEqual([expected, 1]);
});
