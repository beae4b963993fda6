import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { loadSuite } from '../../src/eval/cases.js';
import { stageCase } from '../../src/eval/stage.js';
import { changedFiles } from '../../src/git/diff.js';
import { Git } from '../../src/git/git.js';
import { answer, cli, PROJECT } from '../e2e/scene.js';

const home = mkdtempSync(join(tmpdir(), 'fullsend-test-'));
afterAll(() => rmSync(home, { recursive: true }));

function folderWith(files) {
  const folder = mkdtempSync(join(home, 'folder-'));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), typeof content === 'string' ? content : JSON.stringify(content));
  }
  return folder;
}

async function staged(given, suite) {
  const git = new Git(mkdtempSync(join(home, 'case-')), { PATH: process.env.PATH });
  return { git, ...(await stageCase(given, { git, suiteFolder: suite.folder })) };
}

const evaluate = (cwd, args, env) =>
  cli(['eval', ...args], { cwd, env: { HOME: home, TMPDIR: home, ...env } });
const DUMMY = 'runtime: dummy\n';

test('every shipped case loads, and every diff applies and holds its faults', async () => {
  const [review, triage] = await Promise.all(
    ['review', 'triage'].map((name) => loadSuite(join(PROJECT, 'builtin/evals', name))),
  );
  expect(Math.min(review.cases.length, triage.cases.length)).toBeGreaterThanOrEqual(12);
  for (const given of review.cases) {
    const { git } = await staged(given, review);
    const paths = (await changedFiles(git, 'main', 'change')).map(({ path }) => path);
    expect(paths).toEqual(expect.arrayContaining(given.expect.findings.map(({ file }) => file)));
  }
});

test('two configurations are scored side by side, and a failed case counts', async () => {
  const finding = {
    severity: 'high',
    category: 'bug',
    file: 'a.js',
    quote: 'x - 1',
    description: 'Off by one.',
  };
  const change = (line) => ({
    repository: '../code',
    title: 'Change',
    diff: `--- a/a.js\n+++ b/a.js\n@@ -1 +1 @@\n-x\n+${line}\n`,
  });
  const cwd = folderWith({
    'code/a.js': 'x\n',
    'cases/bug.yaml': {
      ...change('x - 1'),
      expect: { verdict: 'request-changes', findings: [{ file: './a.js', line: 1 }] },
    },
    'cases/clean.yml': { ...change('(x)'), expect: { verdict: 'approve', findings: [] } },
    'a/config.yaml': DUMMY,
    'a/dummy/review.sh': `if grep -q 1 a.js; then\n${answer({ action: 'request-changes', findings: [finding] })}\nelse\n${answer({ action: 'approve' })}\nfi`,
    'b/config.yaml': DUMMY,
    'b/dummy/review.sh': `grep -q '(' a.js\n${answer({ action: 'request-changes', findings: [{ ...finding, quote: '(x)' }] })}`,
  });
  const { code, stdout, stderr } = await evaluate(cwd, [
    'review',
    'cases',
    '--fullsend-dir',
    'a',
    '--against',
    'b',
    '--parallel',
    '2',
  ]);

  expect(stdout.replace(/ {3,}/g, ' | ')).toContain(
    [
      'Cases | 2 | 2',
      'Failed | 0 | 1',
      'Right verdicts | 100% (2/2) | 0% (0/2)',
      'Precision of findings | 100% (1/1) | 0% (0/1)',
      'Recall of findings | 100% (1/1) | 0% (0/1)',
    ].join('\n'),
  );
  expect(stdout).toContain('say nothing about a model');
  expect(stderr).toContain('clean: request-changes, not approve; unexpected a.js:1');
  expect([code, stderr]).toEqual([1, expect.stringContaining('bug: failed: The review did not happen')]);
});

test("the agent finds no expectation in its checkout, its files, or a toolchain's folder", async () => {
  const result = { action: 'duplicate', duplicate_of: 1, reasoning: 'The same.', comment: 'See the other.' };
  const given = { repository: '../..', title: 'Slow', earlier_issues: [{ title: 'Slow too' }] };
  const cwd = folderWith({
    'bin/tool': '',
    'lib/visible.txt': 'visible',
    'lib/cases/telltale.yaml': {
      ...given,
      expect: { verdict: ['duplicate', 'telltale'], labels: ['duplicate'] },
    },
  });
  const look = `cat ${cwd}/lib/visible.txt lib/visible.txt; ls -R . ${cwd}; env; git log -p --all; cat "$FULLSEND_CONTEXT_DIR"/* -`;
  const config = folderWith({
    'config.yaml': DUMMY,
    'dummy/triage.sh': `(${look}) > /tmp/seen\nif grep telltale /tmp/seen >&2; then exit 1; fi\n${answer(result)}`,
  });
  const PATH = `${cwd}/bin:${dirname(process.execPath)}:/usr/bin:/bin`;
  const { stdout } = await evaluate(
    home,
    ['triage', join(cwd, 'lib/cases'), '--fullsend-dir', config, '--json'],
    { PATH },
  );
  const [{ trials, standing }] = JSON.parse(stdout).configurations;
  expect(trials[0].failure).toBeUndefined();
  expect(standing).toMatchObject({ verdicts: { right: 1 }, labels: { precision: 1, recall: 1 } });
});

test("a branch's own configuration is not obeyed unasked", async () => {
  const cwd = folderWith({ '.fullsend/config.yaml': DUMMY });
  const commit = 'git -c user.name=t -c user.email=t@example.com commit -q --allow-empty -m One';
  execFileSync('sh', ['-ec', `git init -qb main; ${commit}; git switch -qc theirs; git add .; ${commit}`], {
    cwd,
  });
  const { code, stderr } = await evaluate(cwd, ['triage']);
  expect([code, stderr]).toEqual([
    1,
    expect.stringContaining('If you trust it, add --fullsend-dir .fullsend.'),
  ]);
});

test('a case at a commit has neither later history nor the cases', async () => {
  const given = { repository: '..', commit: 'HEAD~1', title: 'Slow', expect: { verdict: 'sufficient' } };
  const cwd = folderWith({ 'a.js': 'before', 'cases/one.yaml': given });
  const commit = 'git add -A && git -c user.name=t -c user.email=t@example.com commit -qm';
  execFileSync('sh', ['-c', `git init -q && ${commit} one && echo after > a.js && ${commit} two`], {
    cwd,
    env: { PATH: process.env.PATH },
  });
  const suite = await loadSuite(join(cwd, 'cases'));
  const { git } = await staged(suite.cases[0], suite);
  const history = await git.text(['log', '-p', '--all']);
  expect(history).toContain('+before');
  expect(history).not.toMatch(/after|sufficient/);
});

test.each([
  [{ expect: { verdikt: 'approve' } }, /one\.yaml:1.*verdikt/],
  [{ expect: undefined }, /expect/],
  [{ repository: 'gone' }, /gone, which does not exist/],
])('the faulty case %j is refused before anything runs', async (change, message) => {
  const given = { repository: '..', title: 'Slow', expect: { verdict: 'approve' }, ...change };
  await expect(loadSuite(folderWith({ 'one.yaml': given }))).rejects.toThrow(message);
});
