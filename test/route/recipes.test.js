// The triggers that people copy to narrow a built-in agent, and events that only custom agents hear.
import { describe, expect, test } from '@jest/globals';
import { activity, anIssue, aPull, comment, docsAgent, routeCase, user } from './routing.js';

const all = (...clauses) => `(${clauses.join(' && ')})`;
const HUMAN = 'event.actor.kind == "human"';
const WORK_ITEM = 'event.entity.kind == "work_item"';
const asks = (agent) =>
  all(
    'event.transition.kind == "comment_added"',
    'has(event.transition.comment.command)',
    `event.transition.comment.command == "/fs-${agent}"`,
    HUMAN,
  );
const LABELLED = all(
  WORK_ITEM,
  'event.transition.kind == "label_changed"',
  'event.transition.label.name == "ready-for-triage"',
  'event.transition.label.action == "added"',
);

const BOT = user('acme-triage[bot]');
const EVENTS = {
  'new issue': activity('opened', anIssue()),
  'edited issue': activity('edited', anIssue()),
  'new sub-issue': activity('opened', anIssue({ author: BOT.login }), BOT),
  'labelled sub-issue': activity('labeled', anIssue({ author: BOT.login }), BOT, 'ready-for-triage'),
  'other label': activity('labeled', anIssue(), user('maintainer'), 'bug'),
  'triage asked': comment('/fs-triage', 'triager', anIssue()),
  'triage asked on a pull': comment('/fs-triage', 'triager'),
  'new pull': activity('opened', aPull()),
  push: activity('synchronize', aPull()),
  'review asked': comment('/fs-review', 'triager'),
  'review asked on an issue': comment('/fs-review', 'triager', anIssue()),
  'review asked by a bot': comment('/fs-review', 'acme-coder[bot]'),
  'closed pull': activity('closed', aPull({ state: 'closed' })),
  'retro asked': comment('/fs-retro'),
  'retro asked by a triager': comment('/fs-retro', 'triager'),
  'retro asked by a bot': comment('/fs-retro', 'acme-coder[bot]'),
};

async function startersOf(name, trigger) {
  const config = JSON.stringify({ agents: [{ name, trigger }] });
  const routed = await Promise.all(Object.values(EVENTS).map((event) => routeCase({ ...event, config })));
  return Object.keys(EVENTS).filter((_, index) => routed[index].agents.includes(name));
}

const ASKED = ['triage asked', 'triage asked on a pull'];

test.each([
  ['review', 'on request', all('has(event.entity.linked_change_proposal)', asks('review')), ['review asked']],
  ['retro', 'on request', asks('retro'), ['retro asked']],
  ['triage', 'on request', all(WORK_ITEM, asks('triage')), ASKED],
  [
    'triage',
    'on request and for splits',
    `${all(WORK_ITEM, asks('triage'))} || ${LABELLED}`,
    ['labelled sub-issue', ...ASKED],
  ],
])('%s only %s', async (agent, _, trigger, expected) => {
  expect(await startersOf(agent, trigger)).toEqual(expected);
});

test("triage's own rules, written as a trigger, start it on the same events", async () => {
  const trigger = [
    all(WORK_ITEM, 'event.transition.kind in ["opened", "edited"]', HUMAN),
    LABELLED,
    all('event.entity.kind in ["work_item", "change_proposal"]', asks('triage')),
  ].join(' || ');
  const expected = ['new issue', 'edited issue', 'labelled sub-issue', ...ASKED];
  expect([await startersOf('triage', trigger), await startersOf('triage')]).toEqual([expected, expected]);
});

describe('an action that the usual workflow does not forward', () => {
  function editedComment(by) {
    const { payload, ...rest } = comment('/fs-review please');
    return { ...rest, payload: { ...payload, action: 'edited', sender: user(by) } };
  }

  test.each([
    ['reopened', activity('reopened', aPull())],
    ['edited', activity('edited', aPull())],
    ['closed', activity('closed', anIssue())],
    ['updated', activity('assigned', anIssue())],
    ['label_changed', activity('unlabeled', anIssue(), user('maintainer'), 'ready-for-triage')],
    ['comment_edited', editedComment('maintainer')],
  ])('reaches a custom agent as %s, and no built-in one', async (kind, event) => {
    const { files } = docsAgent(`event.transition.kind == "${kind}"`);
    const broad = ['triage', 'review', 'retro'].map((name) => ({ name, trigger: 'true' }));
    const config = JSON.stringify({ agents: [...broad, 'harness/docs.yaml'] });
    const { runs } = await routeCase({ ...event, files, config });
    expect(runs.map(({ agent, cause, instruction }) => [agent, cause, instruction])).toEqual([
      ['docs', 'event', undefined],
    ]);
  });

  test('is checked against whoever edited the comment, not its author', async () => {
    expect((await routeCase({ ...editedComment('visitor'), ...docsAgent('true') })).agents).toEqual([]);
  });
});
