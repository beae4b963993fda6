import { execFileSync } from 'node:child_process';
import { beforeAll, expect, test } from '@jest/globals';
import { cacheClaudeCode } from '../runtime/cache.js';
import { onMessage, shell, steps } from '../world/model.js';
import { answer, CORRECT, OFF_BY_ONE, runsOf } from './scene.js';
import { scenes } from './scenes.js';

const open = scenes();
beforeAll(cacheClaudeCode, 600_000);

const APPROVE = { action: 'approve', summary: 'Fine.' };
const finding = (quote) => ({
  severity: 'high',
  category: 'correctness',
  title: 'Wrong',
  file: 'pages.mjs',
  line: 90,
  quote,
  description: 'It is wrong.',
});

test('a result that fails its schema, then a quote that is nowhere, each go back to the same conversation', async () => {
  const result = (quote) =>
    steps(shell(answer({ action: 'request-changes', summary: 'One problem.', findings: [finding(quote)] })));
  const { repo, actions, model } = await open({
    script: [
      onMessage('lgtm', result('imaginary()')),
      onMessage('cannot be used', result('pageSize) + 1')),
      steps(shell(answer({ action: 'lgtm' }))),
    ],
  });
  const pull = repo.openPull({ branch: 'paging', files: OFF_BY_ONE });

  expect(runsOf(await actions.drain())).toEqual(['review: success']);
  const conversation = JSON.stringify(model.requests.at(-1).body.messages);
  for (const said of ['Your task is pull request', 'lgtm', 'imaginary()'])
    expect(conversation).toContain(said);
  expect(repo.thread(pull)).toMatchObject({
    reviews: [{ state: 'CHANGES_REQUESTED' }],
    lineThreads: [{ path: 'pages.mjs', line: 2 }],
  });
});

test('a head is reviewed once, and again after a push or a command [F06]', async () => {
  const { repo, actions } = await open();
  const pull = repo.openPull({ branch: 'paging', files: CORRECT });
  repo.label(pull, ['ready-for-review']);
  expect(runsOf(await actions.drain())).toEqual(['review: success', 'review: skipped']);

  repo.push('paging', { 'notes.txt': 'More.\n' });
  repo.comment(pull, '/fs-review');
  expect(runsOf(await actions.drain())).toEqual(['review: success', 'review: success']);
});

test("a fork's exact head is reviewed with trusted configuration, whatever a branch of that name holds [F08, F10]", async () => {
  const review = `test "$(cat marker.txt)" = fork && test -z "$(ls -A private)"\n${answer(APPROVE)}`;
  const { github, repo, actions } = await open({ files: { '.fullsend/dummy/review.sh': review } });
  repo.push('tidy', { 'marker.txt': 'unrelated' });
  const pull = repo.openPull(
    {
      branch: 'tidy',
      fork: repo.fork('outsider'),
      files: {
        'marker.txt': 'fork',
        '.fullsend/dummy/review.sh': 'exit 1',
        '.gitmodules': `[submodule "private"]\n\tpath = private\n\turl = ${github.serverUrl}/acme/private.git\n`,
        private: { mode: '160000', content: repo.sha('main') },
      },
    },
    { by: 'outsider' },
  );
  github.takeEvents();
  repo.comment(pull, '/fs-review');

  expect(runsOf(await actions.drain())).toEqual(['review: success']);
  expect(repo.thread(pull).labels).toEqual(['requires-manual-review']);
  expect(github.requests.filter(({ path }) => path.includes('private'))).toEqual([]);
});

test('a pull request too large for the API is listed from git and never approved [F12]', async () => {
  const review = `test "$(grep -c 'bulk/' "$FULLSEND_CONTEXT_DIR/files.txt")" = 6000\n${answer(APPROVE)}`;
  const { repo, actions } = await open({ files: { '.fullsend/dummy/review.sh': review } });
  const files = Object.fromEntries(
    Array.from({ length: 6000 }, (_, index) => [`bulk/${index}.js`, `${index};\n`]),
  );
  const pull = repo.openPull({ branch: 'bulk', files });

  expect(runsOf(await actions.drain())).toEqual(['review: success']);
  expect(repo.thread(pull).labels).toEqual(['requires-manual-review']);
  expect(repo.thread(pull).reviews.filter(({ state }) => state === 'APPROVED')).toEqual([]);
});

test('a dry run prints the effects and writes nothing', async () => {
  const { github, repo, actions } = await open();
  repo.openPull({ branch: 'paging', files: OFF_BY_ONE });
  const before = github.snapshot();
  const [{ log, code }] = await actions.drain({ inputs: { 'dry-run': 'true' } });

  expect(code).toBe(0);
  expect(log).toContain('An empty page appears');
  expect(github.snapshot()).toEqual(before);
});

test('a head whose folders repeat into a billion paths is refused before any diff', async () => {
  const { repo, actions } = await open();
  const cwd = repo.git(['rev-parse', '--absolute-git-dir']).trim();
  const git = (args, input) =>
    execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.com', ...args], {
      cwd,
      input,
      encoding: 'utf8',
    }).trim();
  let entry = `100644 blob ${git(['rev-parse', 'main:pages.mjs'])}`;
  for (let level = 0; level < 9; level++) {
    const names = Array.from({ length: 10 }, (_, name) => String(name).repeat(80));
    entry = `040000 tree ${git(['mktree'], names.map((name) => `${entry}\t${name}\n`).join(''))}`;
  }
  const pull = repo.openPull({ branch: 'paging', files: CORRECT });
  const event = actions.next();
  const head = git(['commit-tree', '-p', 'main', '-m', 'Repeat', entry.split(' ')[2]]);
  git(['update-ref', `refs/pull/${pull}/head`, head]);
  repo.state.items[pull - 1].headSha = event.payload.pull_request.head.sha = head;

  expect((await actions.run(event)).errors).toEqual([expect.stringContaining('about a million paths')]);
  expect(repo.thread(pull)).toMatchObject({ labels: [], reviews: [] });
});

test.each([
  ['^pag.ng$', 'review'],
  ['^other$', ''],
])('the bundle loads its regular expressions for a trigger that matches %s', async (pattern, stage) => {
  const trigger = `event.state.change_proposal.head_ref.matches("${pattern}")`;
  const { repo, actions } = await open({ config: { agents: [{ name: 'review', trigger }] } });
  repo.openPull({ branch: 'paging', files: CORRECT });
  const { outputs, log } = await actions.run(actions.next(), { inputs: { command: 'route' } });

  expect(outputs.stage).toBe(stage);
  expect(log).not.toContain('evaluation failed');
});
