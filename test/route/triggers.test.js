import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { activity, anIssue, aPull, comment, docsAgent, HEAD, routeCase, user } from './routing.js';

function reviewTrigger(trigger, rest = {}) {
  return { config: JSON.stringify({ agents: [{ name: 'review', trigger, ...rest }] }) };
}

const opened = activity('opened', aPull());

test.each([
  [opened, reviewTrigger('true'), 'CEL route (review): bash=review cel=review reason=trigger matched', 'cel'],
  [
    opened,
    reviewTrigger('false'),
    'CEL route (review): bash=review cel=skip reason=trigger did not match',
    'cel',
  ],
  [
    opened,
    reviewTrigger('event.transition.label.name == "x"'),
    'cel=skip reason=trigger evaluation failed: ',
    'cel',
  ],
  [
    comment('/fs-review', 'visitor'),
    reviewTrigger('true'),
    'bash=none cel=skip reason=actor not authorized',
    'cel',
  ],
  [
    comment('/fs-review', 'triager'),
    reviewTrigger('true', { source: 'gone.yaml' }),
    'reason=harness unavailable; actor below write',
    'cel',
  ],
  [opened, reviewTrigger('true', { enabled: false }), 'CEL route (review): bash=review', 'bash'],
  [opened, reviewTrigger('1 +'), 'CEL route failed; keeping the bash stage', 'bash'],
])('the log and summary use the wording of the guide (%#)', async (event, setUp, line, decidedBy) => {
  const { logged, summary } = await routeCase({ ...event, ...setUp });
  expect(logged.info.join('\n')).toContain(line);
  expect(summary).toContain(`review_route=${decidedBy}`);
});

test('a trigger sees the documented event', async () => {
  const expected = {
    repo: 'acme/widgets',
    entity: {
      kind: 'work_item',
      id: 42,
      url: aPull().html_url,
      linked_change_proposal: { id: 42, url: aPull().html_url },
    },
    transition: {
      kind: 'comment_added',
      comment: { body: '/fs-Docs!  a \t b\r\nc', command: '/fs-Docs', instruction: 'a b' },
    },
    actor: { id: 'triager', kind: 'human', role: 'triage', role_verified: true, is_entity_author: false },
    state: {
      labels: ['bug'],
      change_proposal: {
        id: 42,
        head_repo: 'acme/widgets',
        base_repo: 'acme/widgets',
        head_ref: 'topic',
        base_ref: 'main',
        head_sha: HEAD,
        author_id: 'maintainer',
        is_fork: false,
      },
    },
    source: { system: 'github', raw_type: 'issue_comment', raw_action: 'created' },
  };
  const event = comment(expected.transition.comment.body, 'triager', aPull({ labels: ['bug'] }));
  const { runs, outputs } = await routeCase({
    ...event,
    ...docsAgent(`event == ${JSON.stringify(expected)}`),
  });
  expect(runs).toMatchObject([{ agent: 'docs', role: 'review', cause: 'command', instruction: 'a \t b\nc' }]);
  expect(JSON.parse(outputs.matrix).include).toMatchObject([
    {
      agent: 'docs',
      role: 'review',
      source_repo: 'acme/widgets',
      event_type: 'issue_comment',
      status_number: '42',
    },
  ]);
});

test.each([
  ['review', 'labeled', 'other[bot]', true],
  ['review', 'edited', 'other[bot]', false],
  ['review', 'edited', 'visitor', false],
  ['coder', 'labeled', 'other[bot]', false],
  ['coder', 'labeled', 'acme-triage[bot]', false],
  ['coder', 'labeled', 'acme-coder[bot]', true],
  ['coder', 'edited', 'maintainer', true],
])('a custom agent with role %s, on an issue %s by %s', async (role, action, sender, starts) => {
  const { agents } = await routeCase({
    ...activity(action, anIssue(), user(sender), 'x'),
    ...docsAgent('true', role),
  });
  expect(agents.includes('docs')).toBe(starts);
});

test.each([
  ['deploy', [], []],
  ['triaged', [], ['docs']],
  ['deploy', ['mine'], ['docs']],
])('under one App, its label %s with trusted_bots %j starts %j', async (label, trusted_bots, started) => {
  const docs = docsAgent('true', 'coder');
  const { agents } = await routeCase({
    ...activity('labeled', anIssue(), user('mine[bot]'), label),
    ...docs,
    config: JSON.stringify({ ...parse(docs.config), trusted_bots }),
    self: ['mine[bot]'],
  });
  expect(agents).toEqual(started);
});

test('a broken custom agent is skipped alone, with a warning', async () => {
  const { files } = docsAgent('true');
  const config =
    'roles: [review]\nagents: [gone.yaml, {name: bad, source: harness/docs.yaml, trigger: "1 +"}, harness/docs.yaml]';
  const { agents, failure, logged } = await routeCase({ ...opened, config, files });
  expect([agents, failure]).toEqual([['review', 'docs'], undefined]);
  expect(logged.warn).toEqual([
    expect.stringContaining('gone.yaml does not exist'),
    expect.stringContaining('trigger of bad does not compile'),
  ]);
});

test("a built-in agent ignores its harness's trigger", async () => {
  const files = { '.fullsend/review.yaml': 'base: builtin:review\ntrigger: "false"' };
  expect((await routeCase({ ...opened, config: 'agents: [review.yaml]', files })).agents).toEqual(['review']);
});

test.each([
  ['true', true],
  ['false', false],
])('a failed look-up is an error only if it mattered (trigger %s)', async (trigger, fails) => {
  const { agents, decision } = await routeCase({ ...comment('/fs-docs', 'flaky'), ...docsAgent(trigger) });
  expect([agents, decision.failed]).toEqual([[], fails]);
});

test('a command stays text in the summary', async () => {
  const { summary } = await routeCase({ ...comment('/fs-`|<img/src=x>'), ...docsAgent('false') });
  expect(summary).toContain('``/fs-`|<img/src=x>``');
});
