import { beforeAll, expect, test } from '@jest/globals';
import { cacheClaudeCode } from '../runtime/cache.js';
import { MODEL_KEY } from '../world/model.js';
import { ISSUE, playSample, runsOf } from './scene.js';
import { app, mint, scenes } from './scenes.js';

const open = scenes();
beforeAll(cacheClaudeCode, 600_000);

test.each([
  [
    'GITHUB_TOKEN and Claude Code',
    { script: playSample(), action: () => ({ warm: false }) },
    'github-actions[bot]',
  ],
  ['one App', { action: app }, 'acme-agents[bot]'],
  ['the mint', { action: mint }, 'fullsend-ai-coder[bot]'],
])(
  'with %s, an issue reaches ready-for-merge through one fix round, then a retro',
  async (_, options, author) => {
    const { repo, actions, model, status, sticky } = await open({ ...options, private: true });
    const issue = repo.openIssue(ISSUE);
    const results = await actions.drain();

    expect(results.flatMap(({ errors }) => errors)).toEqual([]);
    // [F06] An App's new pull request fires two events for one head, and the second review skips.
    expect(runsOf(results).filter((run) => run !== 'review: skipped')).toEqual(
      ['triage', 'code', 'review', 'fix', 'review'].map((agent) => `${agent}: success`),
    );
    const pull = repo.thread(issue + 1);
    expect(repo.thread(issue).labels).toEqual(['bug', 'ready-to-code']);
    expect(pull).toMatchObject({
      author,
      labels: ['ready-for-merge', 'ready-for-review'],
      assignees: ['maintainer'],
    });
    expect(pull.body).toContain(`Closes #${issue}`);
    expect(pull.body).toMatch(/`node pages.test.mjs` \| passed/);
    expect(pull.lineThreads).toMatchObject([
      { path: 'pages.mjs', line: 2, resolved: true, comments: { length: 2 } },
    ]);
    expect(pull.reviews.filter(({ state }) => state === 'CHANGES_REQUESTED')).toEqual([]);
    expect(repo.file(pull.headSha, 'pages.mjs')).toContain('Math.ceil');

    repo.merge(pull.number);
    expect(runsOf(await actions.drain())).toEqual(['retro: success']);
    expect(sticky(pull.number, 'retro').body).toContain('One fix round');
    for (const { body } of [...status(issue), ...status(pull.number)])
      expect(body).toContain('fullsend:status:terminal');
    expect(JSON.stringify(model?.requests.map(({ body }) => body) ?? [])).not.toContain(MODEL_KEY);
  },
  300_000,
);

test('prioritize scores an issue through Claude Code, and fills in the board', async () => {
  const { github, repo, actions, sticky } = await open({ script: playSample() });
  const issue = repo.openIssue(ISSUE);
  const names = ['Reach', 'Impact', 'Confidence', 'Effort', 'Score'];
  const board = github.addProject({
    fields: Object.fromEntries(names.map((name) => [`RICE ${name}`, 'NUMBER'])),
  });
  board.add(repo, issue);
  github.takeEvents();

  repo.comment(issue, '/fs-prioritize');
  const results = await actions.drain({ ...app(github), env: { FULLSEND_PROJECT_NUMBER: '1' } });

  expect(runsOf(results)).toEqual(['prioritize: success']);
  expect(sticky(issue, 'prioritize').body).toContain('RICE Priority Score: 4.8');
  expect(board.values()[`acme/widgets#${issue}`]['RICE Score']).toBe(4.8);
});

test('a scheduled run scores each open issue once, with no status comment', async () => {
  const { github, repo, actions, status } = await open();
  const issues = ['One', 'Two'].map((title) => repo.openIssue({ title }));
  github.takeEvents();
  const tick = () => actions.run({ name: 'schedule', payload: {} });

  expect(runsOf([await tick()])).toEqual(['prioritize: success', 'prioritize: success']);
  expect(runsOf([await tick()])).toEqual([]);
  expect(issues.flatMap(status)).toEqual([]);
});

test('a failed CI run takes ready-for-merge away and starts a fix that sees the log', async () => {
  const fix = `grep -q 'expected 3, got 2' "$FULLSEND_CONTEXT_DIR/feedback.md"
id=$(sed -n 's/^## \\([^:]*\\):.*/\\1/p' "$FULLSEND_CONTEXT_DIR/feedback.md")
echo '{"summary":"Saw the log.","actions":[{"finding":"'$id'","type":"disagree","reason":"The runner was flaky."}]}' > "$FULLSEND_OUTPUT_DIR/agent-result.json"`;
  const { github, repo, actions, sticky } = await open({
    ci: ['CI'],
    files: { '.fullsend/dummy/fix.sh': fix },
  });
  const pull = repo.openPull({
    branch: 'tidy',
    files: { 'a.txt': 'a\n' },
    labels: ['fullsend-fix', 'ready-for-merge'],
  });
  github.takeEvents();

  repo.finishCi(pull, { name: 'CI', conclusion: 'failure', log: 'expected 3, got 2' });
  expect(runsOf(await actions.drain())).toEqual(['fix: success']);
  expect(repo.thread(pull).labels).toEqual(['fullsend-fix']);
  expect(sticky(pull, 'fix').body).toContain('Saw the log.');
});

test('a burst of labels runs code exactly once [F07]', async () => {
  const { github, repo, actions } = await open({ config: { roles: ['coder'] } });
  const issue = repo.openIssue(ISSUE);
  github.takeEvents();
  repo.label(issue, ['bug', 'ready-to-code', 'area/api', 'priority/high']);

  expect(runsOf(await actions.drain())).toEqual(['code: success']);
  expect(repo.threads().filter(({ kind }) => kind === 'pull')).toHaveLength(1);
});

test('tokens that expire while the agent works are renewed for publishing [F15]', async () => {
  const { github, repo, actions, status } = await open({ action: app, config: { roles: ['coder'] } });
  const issue = repo.openIssue(ISSUE);
  github.takeEvents();
  github.settings.tokenLifetimeMs = 60_000;
  const expiry = github.fault(({ kind }) => kind === 'artifact', { run: () => github.expireTokens() });
  repo.comment(issue, '/fs-code');

  expect(runsOf(await actions.drain())).toEqual(['code: success']);
  expect(expiry.hits).toBe(1);
  expect(repo.thread(issue + 1).kind).toBe('pull');
  expect(status(issue)).toMatchObject([{ body: expect.stringContaining('✅ Success') }]);
});

test('an agent that is switched off gets no hand-off', async () => {
  const { repo, actions } = await open({ config: { roles: ['triage'] } });
  const issue = repo.openIssue(ISSUE);

  expect((await actions.drain()).map(({ trigger }) => trigger)).toEqual(['issues.opened']);
  expect(repo.thread(issue).labels).toContain('ready-to-code');
});
