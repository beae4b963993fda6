import { describe, expect, test } from '@jest/globals';
import { ACTIONS_BOT, activity, anIssue, aPull, comment, HEAD, routeCase, user } from './routing.js';

const CONFUSED = ['react', { number: 42, commentId: 900 }, 'confused'];

test('a command typed in a browser keeps no carriage return [F01]', async () => {
  const { runs } = await routeCase(comment('/fs-fix\r\nRename the helper.\r\n\r\nKeep  its tests.\r\n'));
  expect(runs).toEqual([
    {
      agent: 'fix',
      role: 'coder',
      number: 42,
      cause: 'command',
      actor: { login: 'maintainer', bot: false },
      instruction: 'Rename the helper.\n\nKeep  its tests.',
      commentId: 900,
      event: expect.objectContaining({ repo: 'acme/widgets' }),
      headSha: HEAD,
    },
  ]);
});

test.each([
  ['/fs-code', undefined, undefined],
  ['/FS-Code:\u00a0use the cache', 'use the cache', undefined],
  ['/fs-code --force', undefined, true],
  ['/fs-code --force\rsoon', 'soon', true],
  ['/fs-code --forceful', '--forceful', undefined],
  ['/fs-code\n--force is broken', '--force is broken', undefined],
])('%j has the instruction %j and force %j', async (body, instruction, force) => {
  const { runs } = await routeCase(comment(body, 'maintainer', anIssue()));
  expect(runs.map((run) => [run.agent, run.instruction, run.force])).toEqual([['code', instruction, force]]);
});

test('an instruction may have 10,000 characters', async () => {
  expect((await routeCase(comment(`/fs-fix ${'😀'.repeat(10_000)}`))).agents).toEqual(['fix']);
});

test.each([
  ['too little access', comment('/fs-fix', 'triager'), /needs write access, and triager has triage/],
  ['the wrong place', comment('/fs-code'), /works on issues/],
  ['a fork', comment('/fs-fix', 'maintainer', aPull({ headRepo: 'outsider/widgets' })), /fork/],
  ['a deleted fork', comment('/fs-fix', 'maintainer', aPull({ headRepo: null })), /fork/],
  ['the kill switch', { ...comment('/fs-review'), config: 'kill_switch: on' }, /kill_switch/],
  ['a slip', comment('/fs-reveiw'), /Did you mean `\/fs-review`/],
  ['a long instruction', comment(`/fs-fix ${'x'.repeat(10_001)}`), /10,000 characters/],
  [
    'a faulty entry',
    { ...comment('/fs-review'), config: 'agents: [{name: review, effort: huge}]' },
    /config.yaml:1: .*effort/,
  ],
])('a command refused for %s gets a reaction and no failure', async (_, testCase, why) => {
  const { agents, reason, failure, forge, logged } = await routeCase(testCase);
  expect({ agents, failure, writes: forge.writes }).toEqual({
    agents: [],
    failure: undefined,
    writes: [CONFUSED],
  });
  expect(reason).toMatch(why);
  expect(logged.info).toContain(reason);
});

test.each([
  ['our start comment', comment('<!-- fullsend:agent-status:1 -->\n🤖 Review · Started', ACTIONS_BOT)],
  ['our suggestion', comment('/fs-fix would address these findings.', 'acme-review[bot]')],
  ['our summary, posted with a personal token', comment('<!-- fullsend:review-agent -->\n/fs-fix')],
  ['a push', { event_name: 'push', payload: {} }],
])('%s costs no request and draws no reply [F02]', async (_, testCase) => {
  const { agents, failure, forge } = await routeCase(testCase);
  expect([agents, failure, forge.reads, forge.writes]).toEqual([[], undefined, [], []]);
});

describe('an actor who is not a user [F04]', () => {
  const labelled = activity('labeled', anIssue(), user('Assistant', 'Bot'), 'ready-to-code');

  test('is denied when the forge does not know it', async () => {
    const { agents, failure, reason } = await routeCase(labelled);
    expect([agents, failure]).toEqual([[], undefined]);
    expect(reason).toMatch(/Assistant has none.*trusted_bots/);
  });

  test('fails the job when the look-up fails', async () => {
    const { agents, failure } = await routeCase({ ...labelled, permissions: { Assistant: 'error' } });
    expect(agents).toEqual([]);
    expect(failure).toMatch(/access of Assistant could not be read.*500/);
  });

  test('passes when it is listed, which a person of that name does not', async () => {
    const config = 'trusted_bots: ["assistant[bot]"]';
    expect((await routeCase({ ...labelled, config })).agents).toEqual(['code']);
    expect(
      (await routeCase({ ...activity('labeled', anIssue(), user('Assistant'), 'ready-to-code'), config }))
        .agents,
    ).toEqual([]);
  });
});

test('an empty list of roles stops built-in agents, and the reason names it [F05]', async () => {
  const { agents, reason } = await routeCase({ ...activity('opened', anIssue()), config: 'roles: []' });
  expect(agents).toEqual([]);
  expect(reason).toContain('`roles`');
});

test('code does not start when the linked pull requests cannot be read', async () => {
  const { agents, failure } = await routeCase({
    ...comment('/fs-code', 'maintainer', anIssue()),
    linked_prs: 'error',
  });
  expect(agents).toEqual([]);
  expect(failure).toMatch(/linked/);
});

test('a broken config fails the job with its file and line', async () => {
  const { failure, outputs } = await routeCase({ ...comment('/fs-review'), config: '\nroles: review' });
  expect(failure).toBe('.fullsend/config.yaml:2: `roles` is "review". It must be a list.');
  expect(outputs).toMatchObject({ stage: '', matrix: '{"include":[]}', reason: failure });
});

test('the outputs describe the pull request and who asked for the fix', async () => {
  const { outputs } = await routeCase(comment('/fs-fix now'));
  expect(outputs.trigger_source).toBe('maintainer');
  expect(JSON.parse(outputs.event_payload)).toMatchObject({
    issue: { number: 42 },
    pull_request: {
      head: { ref: 'topic', sha: HEAD },
      base: { ref: 'main', repo: { full_name: 'acme/widgets' } },
    },
    comment: { body: '/fs-fix now' },
  });
});

describe('/fs-fix-stop', () => {
  const STOPPED = ['createLabel', 'addLabels', 'createComment'];
  const owners = {
    config: 'authorization: [{provider: owners_file}]',
    files: { OWNERS: 'approvers: [visitor]' },
  };

  test.each([
    ['a maintainer, with trailing text', comment('/fs-fix-stop, please'), STOPPED],
    ['the author', comment('/fs-fix-stop', 'visitor', aPull({ author: 'visitor' })), STOPPED],
    [
      'a maintainer, under the kill switch',
      { ...comment('/fs-fix-stop'), config: 'kill_switch: true' },
      STOPPED,
    ],
    [
      'a maintainer, again',
      comment('/fs-fix-stop', 'maintainer', aPull({ labels: ['Fullsend-No-Fix'] })),
      [],
    ],
    ['a maintainer, in a dry run', { ...comment('/fs-fix-stop'), dryRun: true }, []],
    ['an approver in OWNERS', { ...comment('/fs-fix-stop', 'visitor'), ...owners }, ['react']],
    ['a maintainer, on an issue', comment('/fs-fix-stop', 'maintainer', anIssue()), ['react']],
  ])('from %s', async (_, testCase, writes) => {
    const { agents, forge } = await routeCase(testCase);
    expect([agents, forge.writes.map(([name]) => name)]).toEqual([[], writes]);
  });
});

test.each([
  ['a login that is also an alias', 'approvers: [visitor]', 'aliases: {Visitor: [other]}', 0],
  ['a nested alias', 'approvers: [all]', 'aliases: {all: [core], core: [visitor]}', 0],
  ['aliases that differ by case', 'approvers: [visitor]', 'aliases: {a: [], A: []}', 1],
  ['a malformed list', 'approvers: visitor', '', 1],
])('OWNERS grants nothing through %s', async (_, OWNERS, OWNERS_ALIASES, warnings) => {
  const config = 'authorization: [{provider: owners_file}]';
  const { agents, failure, logged } = await routeCase({
    ...comment('/fs-fix', 'visitor'),
    config,
    files: { OWNERS, OWNERS_ALIASES },
  });
  expect([agents, failure, logged.warn.length]).toEqual([[], undefined, warnings]);
});
