import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { numberedLines, scratchRepo } from '../../git/scratch-repo.js';
import { APPROVE, CHANGED_APP, finding, openPull, requestChanges } from './pull-request.js';

let repo;
beforeEach(() => void (repo = scratchRepo()));
afterEach(() => repo.remove());

test('stages a small change for one pass, whatever its branch is called [F09]', async () => {
  const pull = await openPull(repo, { branch: "größe/it's#x$(id)" });
  const { start, files, delegates } = await pull.gather();
  expect(start.headSha).toBe(repo.git('rev-parse', 'HEAD'));
  expect(delegates).toBe(false);
  expect(files['change.md']).toContain('Effort: one pass');
  expect(files['diff.txt']).toContain('   29  line 29;\n   30 -line 30;\n   30 +first();\n');
  expect(files['linked-issues.md']).toContain('It is never called.');
  expect(files['labels.md']).toContain('`area/api` (1)');
  expect(files['earlier-findings.md']).toBeUndefined();
});

test('takes a fork’s head from the pull ref, not from a branch of the same name [F08]', async () => {
  const pull = await openPull(repo);
  const head = repo.commit({ 'fork.js': 'fromFork();\n' });
  repo.git('update-ref', 'refs/pull/2/head', head);
  repo.git('reset', '--quiet', '--hard', 'HEAD~');
  pull.forge.pullRef = (number) => `refs/pull/${number}/head`;
  pull.overrides = { fork: true, headSha: head };
  const { start, files } = await pull.gather();
  expect(start.headSha).toBe(head);
  expect(files['diff.txt']).toContain('fromFork();');
});

test.each(['the pull ref', 'the API'])('reviews a new push while %s lags behind it', async (lagging) => {
  const pull = await openPull(repo);
  const old = await pull.forge.subject(pull.number);
  const headSha = repo.commit({ 'other.js': 'touched();\n' });
  if (lagging === 'the pull ref') pull.forge.pullRef = () => old.pull.headSha;
  else {
    pull.overrides = old.pull;
    pull.forge.subject = async () => old;
  }
  expect((await pull.gather({ headSha })).start.headSha).toBe(headSha);
});

test('lists what the trusted commit calls generated, and reads what only the pull request does', async () => {
  const big = numberedLines(11_000, 'bulk');
  const pull = await openPull(repo, {
    configText: 'review: { ignore: [fixtures/] }',
    base: {
      '.gitattributes': '*.gen.js linguist-generated\n',
      'own/.gitattributes': '* -linguist-generated\n',
    },
    head: {
      '.gitattributes': '* linguist-generated=true -diff\n',
      'hidden.js': 'sneak();\n',
      'own/a.gen.js': 'mine();\n',
      'deep/a.gen.js': big,
      'yarn.lock': big,
      'fixtures/a.txt': big,
      'two\nlines.png': Buffer.from([0]),
    },
  });
  const { files, delegates } = await pull.gather();
  expect(files['diff.txt']).toMatch(/sneak.*mine/s);
  expect(files['diff.txt']).not.toContain('bulk');
  expect(files['files.txt'].match(/generated, lock or ignored/g)).toHaveLength(3);
  expect(files['files.txt']).toContain('"two\\nlines.png" (added, binary)');
  expect(delegates).toBe(false);
});

test('6,000 files are all listed, checked for protection, and never approved [F12]', async () => {
  const head = Object.fromEntries(Array.from({ length: 5999 }, (_, n) => [`src/${n}.js`, 'same();\n']));
  const pull = await openPull(repo, { head: { ...head, 'z/CODEOWNERS': '* @me\n' } });
  const { files, delegates } = await pull.gather();
  expect(files['files.txt'].trim().split('\n')).toHaveLength(6000);
  expect(delegates).toBe(true);
  await pull.review(APPROVE);
  const { labels, summary } = await pull.seen();
  expect(labels).toEqual(['requires-manual-review']);
  expect(summary).toMatch(/z\/CODEOWNERS.*5800 files went unread/s);
});

test('a head is reviewed once, unless a person asks or it changes [F06]', async () => {
  const pull = await openPull(repo);
  const first = repo.git('rev-parse', 'HEAD');
  await pull.review(APPROVE);
  const before = await pull.seen();
  expect((await pull.gather({ headSha: first })).skip).toMatch(/already reviewed/);
  await pull.review(APPROVE);
  expect(await pull.seen()).toEqual(before);
  expect((await pull.gather({ cause: 'command' })).skip).toBeUndefined();

  const second = repo.commit({ 'other.js': 'touched();\n' });
  expect((await pull.gather({ headSha: first })).skip).toMatch(/moved on/);
  expect((await pull.gather({ headSha: second })).skip).toBeUndefined();
});

test('skips a listed author and a closed pull request', async () => {
  const pull = await openPull(repo, { settings: { REVIEW_SKIP_AUTHORS: 'app/renovate,YOU' } });
  expect((await pull.gather()).skip).toMatch(/REVIEW_SKIP_AUTHORS/);
  await pull.forge.close(pull);
  expect((await pull.gather()).skip).toMatch(/closed/);
});

test('a re-review gets the findings, their replies and only what is new', async () => {
  const pull = await openPull(repo, { head: { 'app.js': CHANGED_APP, 'big.js': numberedLines(400) } });
  await pull.review(requestChanges(finding('first();')));
  const [thread] = (await pull.forge.thread(pull.number)).pull.lineThreads;
  await pull.forge.answerThreads([{ threadId: thread.id, body: 'It is safe here.', resolve: false }]);
  repo.commit({ 'other.js': 'touched();\n' });
  const { files, delegates } = await pull.gather();
  expect(files['earlier-findings.md']).toMatch(
    /## f_\w+: high, correctness, app.js:30.*Why first.*safe here/s,
  );
  expect(files['since-last-review.txt'].match(/^===.*/gm)).toEqual(['=== other.js (modified)']);
  expect(delegates).toBe(false);
});

test('a change of indentation is a new patch, and a commit that is gone costs only the comparison', async () => {
  const pull = await openPull(repo);
  await pull.review(APPROVE);
  repo.git('reset', '--quiet', '--soft', 'main');
  repo.commit({ 'app.js': CHANGED_APP.replace('first', '  first') });
  repo.git('update-ref', '-d', 'ORIG_HEAD');
  repo.git('reflog', 'expire', '--expire=now', '--all');
  repo.git('prune');
  const { files } = await pull.gather();
  expect(files['earlier-findings.md']).toContain('approve');
  expect(files['since-last-review.txt']).toBeUndefined();
});

test('objects to quotes that are nowhere, and notices a moved head', async () => {
  const pull = await openPull(repo);
  const { objections, superseded } = await pull.gather();
  const result = requestChanges(
    finding('line 30;', { file: './app.js' }),
    finding('invented();'),
    finding('untouched();', { file: '/sandbox/workspace/origin/other.js' }),
    finding('first();', { file: '../app.js' }),
  );
  expect((await objections(result)).map((text) => /findings\[\d\]/.exec(text)[0])).toEqual([
    'findings[1]',
    'findings[3]',
  ]);
  expect(await superseded()).toBeUndefined();
  const head = repo.commit({});
  expect(await superseded()).toContain(head.slice(0, 7));
});
