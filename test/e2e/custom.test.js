import { expect, test } from '@jest/globals';
import { answer, CORRECT, ISSUE, OFF_BY_ONE, runsOf } from './scene.js';
import { app, mint, scenes } from './scenes.js';

const open = scenes();

/** Each agent is its harness, its page, and a script that stands in for the model. */
function agents(definitions, config) {
  const files = Object.entries(definitions).flatMap(([name, { script, ...harness }]) => {
    const trigger = `event.transition.kind == "comment_added" && event.transition.comment.command == "/fs-${name}"`;
    const own = { agent: `agents/${name}.md`, post_script: 'builtin:effects', trigger, ...harness };
    return [
      [`.fullsend/harness/${name}.yaml`, JSON.stringify(own)],
      [`.fullsend/agents/${name}.md`, `You are ${name}.`],
      [`.fullsend/dummy/${name}.sh`, script],
    ];
  });
  const sources = Object.keys(definitions).map((name) => `harness/${name}.yaml`);
  return { files: Object.fromEntries(files), config: { agents: sources, roles: [], ...config } };
}

const HANDOFF = {
  comment: 'Planned.',
  handoff: { to: 'docs', note: 'Write it.', files: { 'plan.md': 'Step one.\n' } },
};
const RELAY = agents({
  plan: {
    role: 'triage',
    effects: { comment: true, handoff: ['docs'] },
    script: `if [ "$FULLSEND_TURN" = 1 ]; then\n${answer({ issues: [] })}\nelse\n${answer(HANDOFF)}\nfi`,
  },
  docs: {
    role: 'coder',
    effects: { pull_request: true, handoff: ['plan'] },
    script: [
      'grep -q "plan agent handed this work"',
      'grep -q Planned. "$FULLSEND_CONTEXT_DIR/handoff.json"',
      'cat "$FULLSEND_CONTEXT_DIR/handoff/plan.md" >> PLAN.md && git add . && git commit -qm "Add the plan"',
      answer({ pull_request: { title: 'Add the plan', pr_body: 'As asked.' } }),
    ].join('\n'),
  },
});

test.each([
  ['GITHUB_TOKEN', undefined],
  ['one App', app],
  ['the mint', mint],
])(
  'with %s, an agent hands its result and files to one that opens a pull request',
  async (_, action) => {
    const { repo, actions, sticky } = await open({ ...RELAY, action, private: true });
    const issue = repo.openIssue(ISSUE);
    repo.comment(issue, '/fs-plan');
    const results = await actions.drain();
    expect(results.flatMap(({ errors }) => errors)).toEqual([]);
    expect(runsOf(results)).toEqual(['plan: success', 'docs: success']);
    const pull = repo.thread(issue + 1);
    expect(repo.file(pull.headSha, 'PLAN.md')).toMatch(/^Step one.\s*$/);
    expect(pull.body).toContain(`Related to #${issue}`);
    expect(sticky(issue, 'docs').body).toContain(`/pull/${pull.number}`);
  },
  120_000,
);

test('a second run adds to the same pull request', async () => {
  const { repo, github, actions } = await open(RELAY);
  const issue = repo.openIssue(ISSUE);
  github.takeEvents();
  for (const command of ['/fs-plan', '/fs-plan']) {
    repo.comment(issue, command);
    await actions.drain();
  }
  const [, pull, ...others] = repo.threads();
  expect([repo.file(pull.headSha, 'PLAN.md').match(/Step/g).length, others]).toEqual([2, []]);
}, 120_000);

test("the review agent leaves a custom agent's review and threads alone", async () => {
  const findings = [
    { severity: 'high', category: 'docs', file: 'pages.mjs', quote: 'Math.ceil', description: 'Why?' },
  ];
  const script = answer({ review: { verdict: 'request-changes', findings } });
  const { repo, github, actions } = await open(
    agents({ docs: { role: 'review', effects: { review: true }, script } }, { roles: ['review'] }),
  );
  const number = repo.openPull({ branch: 'topic', files: CORRECT });
  github.takeEvents();
  for (const command of ['/fs-docs', '/fs-review']) repo.comment(number, command);
  expect(runsOf(await actions.drain())).toEqual(['docs: success', 'review: success']);
  const { reviews, lineThreads } = repo.thread(number);
  expect([reviews[0].state, lineThreads[0].resolved]).toEqual(['CHANGES_REQUESTED', false]);
}, 120_000);

test('under `public`, outsiders get a triage and a review, and nothing starts, closes or is approved', async () => {
  const { repo, github, actions, sticky } = await open({
    config: { public: ['triage', 'review'] },
    action: app,
  });
  const issue = repo.openIssue({ ...ISSUE, by: 'visitor' });
  expect(runsOf(await actions.drain())).toEqual(['triage: success']);
  expect(repo.thread(issue).labels).toEqual(['bug', 'triaged']);
  expect(sticky(issue, 'triage').body).toContain('A maintainer can comment `/fs-code`');

  const pull = repo.openPull({ branch: 'topic', files: CORRECT, fork: true, by: 'visitor' });
  const { payload } = github.takeEvents().find(({ name }) => name.startsWith('pull_request'));
  expect(runsOf([await actions.run({ name: 'pull_request_target', payload })])).toEqual(['review: success']);
  expect(repo.thread(pull)).toMatchObject({ labels: ['requires-manual-review'], reviews: [] });
  expect(sticky(pull, 'review').body).toContain('Not approved, because only a maintainer');
}, 120_000);

test('our auto-merge is withdrawn before a fix that fails `verify` is pushed', async () => {
  const script = `echo >> pages.mjs && git commit -qam "Try"\n${answer({ summary: 'Tried.', actions: [] })}`;
  const config = { agents: [{ name: 'fix', harness: { verify: ['false'] } }], roles: ['coder'] };
  const { repo, github, actions } = await open({
    config,
    files: { '.fullsend/dummy/fix.sh': script },
    action: app,
    ci: ['CI'],
  });
  const number = repo.openPull({ branch: 'topic', files: OFF_BY_ONE });
  repo.enableAutoMerge(number, { by: 'acme-agents[bot]' });
  github.takeEvents();
  repo.comment(number, '/fs-fix');
  expect(runsOf(await actions.drain())).toEqual(['fix: success']);
  expect(repo.thread(number).autoMerge).toBeUndefined();
}, 120_000);

test('a configuration folder of another name is protected from commits and from approval', async () => {
  const files = {
    'ops/bots/config.yaml': 'runtime: dummy',
    'ops/bots/dummy/review.sh': answer({ action: 'approve' }),
    'ops/bots/dummy/fix.sh': `echo >> ops/bots/config.yaml && git commit -qam "Try"\n${answer({ summary: 'Tried.', actions: [] })}`,
  };
  const { repo, actions, sticky } = await open({
    files,
    action: () => ({ inputs: { 'fullsend-dir': './ops/bots/' } }),
  });
  const number = repo.openPull({ branch: 'topic', files: { 'ops/bots/notes.md': 'New.\n' } });
  repo.comment(number, '/fs-fix');
  expect(runsOf(await actions.drain())).toEqual(['review: success', 'fix: failure']);
  expect(sticky(number, 'review').body).toContain('protected paths: `ops/bots/notes.md`');
  expect(sticky(number, 'fix').body).toContain('`protected_files`: `ops/bots/config.yaml`');
}, 120_000);
