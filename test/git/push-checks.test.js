import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { Clone } from '../../src/git/clone.js';
import { Git } from '../../src/git/git.js';
import { alwaysProtected } from '../../src/config/protected-paths.js';
import { checkBundle } from '../../src/git/push-checks.js';
import { redactedPatch } from '../../src/git/secret-scan.js';
import { privateKey } from '../agents/coding-world.js';
import { numberedLines, scratchRepo } from './scratch-repo.js';

const [OLD_KEY, KEY] = [privateKey(), privateKey()];
const TOKEN = ['sk-ant-api03', 'x'.repeat(60)].join('-');
const CI = '.github/workflows/ci.yml';

let repo, footing, clone;

/** `topic` and `main` have parted, and each has changed its own end of a protected file. */
beforeEach(async () => {
  repo = scratchRepo();
  const lines = numberedLines(20);
  repo.commit({ 'a.txt': 'one\n', 'test.pem': OLD_KEY, [CI]: lines, '.fullsend/x': 'x\n' });
  repo.git('branch', 'topic');
  const base = repo.commit({ [CI]: `${lines}main\n`, '.fullsend/x': 'tightened\n' });
  repo.git('checkout', '-q', 'topic');
  footing = { head: repo.commit({ [CI]: `topic\n${lines}` }), bases: [base] };
  repo.git('checkout', '-qb', 'work');
  clone = await Clone.create(new Git(join(repo.folder, 'clone'), repo.env), async () => ({
    url: repo.directory,
  }));
  await Promise.all([clone.fetch(footing.head), clone.fetch(base)]);
});
afterEach(() => repo.remove());

function check(script, { rules = {}, known = ['topic', 'main'] } = {}) {
  const env = {
    ...repo.env,
    KEY,
    TOKEN,
    CI,
    EMAIL: 'agent@example.com',
    GIT_AUTHOR_NAME: 'A',
    GIT_COMMITTER_NAME: 'A',
  };
  const commit = 'commit() { git add -A; git commit -qm "${1:-Work}"; }';
  execFileSync('sh', ['-ec', `${commit}\n${script}`], { cwd: repo.directory, env, stdio: 'pipe' });
  repo.git('bundle', 'create', '-q', '../work.bundle', 'HEAD', '--not', ...known);
  return checkBundle(clone, readFileSync(join(repo.folder, 'work.bundle')), footing, {
    protected_files: alwaysProtected('.fullsend'),
    ...rules,
  });
}

test.each([
  ['a clean merge of a protected file [F11]', 'git merge -q --no-edit main'],
  ["a rebase of a person's change to a protected file [F11]", 'git rebase -q main'],
  ['an edit beside an old key', 'echo note >>test.pem; commit'],
  ['moving an old key', 'git mv test.pem moved.pem; commit'],
])('passes %s', async (_, script) => {
  const { commits, breaches } = await check(script);
  expect(commits).toHaveLength(1);
  expect(breaches).toEqual([]);
});

test.each([
  ['a secret that is added and then removed', 'echo "$KEY" >k; commit; rm k; commit', 'secret', 'k'],
  ['a new key in the place of an old one', 'echo "$KEY" >test.pem; commit', 'secret', 'test.pem'],
  ['a secret in a binary file', 'printf "\\0\\377 $TOKEN" >bin; commit', 'secret', 'bin'],
  ['a secret behind an attribute', 'echo "* -diff" >.gitattributes; echo $TOKEN >k; commit', 'secret', 'k'],
  ["a secret as a link's target", 'ln -s $TOKEN link; commit', 'secret', 'link'],
  [
    'a secret in a message',
    'echo 2 >a.txt; commit "Use $TOKEN"',
    'secret',
    expect.stringContaining('message'),
  ],
  ['a secret as a name', 'touch $TOKEN; commit', 'secret', 'a file name'],
  ['a secret slipped into a merge', 'git merge -q --no-commit main; echo $TOKEN >k; commit', 'secret', 'k'],
  [
    'a secret slipped into a rebased commit',
    'git rebase -q main; echo $TOKEN >k; git add k; git commit -q --amend --no-edit',
    'secret',
    'k',
  ],
  [
    "a secret slipped into a rebased commit's message",
    'git rebase -q main; git commit -q --amend -m Change -m "# $TOKEN"',
    'secret',
    expect.stringContaining('message'),
  ],
  [
    'a protected change that is undone',
    'echo 1 >>$CI; commit; git revert --no-edit HEAD',
    'protected_files',
    CI,
  ],
  ['a move out of a protected folder', 'git mv $CI ci.yml; commit', 'protected_files', CI],
  ['a change of mode', 'chmod +x $CI; commit', 'protected_files', CI],
  [
    "a merge that keeps the branch's side",
    'git merge -q --no-commit main; git checkout topic .fullsend; commit',
    'protected_files',
    '.fullsend/x',
  ],
  ['dropping a protected change', 'git reset -q --hard main; echo 2 >a.txt; commit', 'protected_files', CI],
])('blocks %s', async (_, script, rule, place) => {
  const { breaches, commits, leaks } = await check(script);
  expect(breaches).toEqual([{ rule, places: [place] }]);
  const patch = await redactedPatch(clone.git, { commits, leaks }, []);
  for (const secret of [TOKEN, ...KEY.split('\n').slice(1, -2)]) expect(patch).not.toContain(secret);
});

test.each([
  ['history', 'git checkout -q --orphan lone; commit', undefined],
  ['history', 'echo $TOKEN >k; commit; git branch elsewhere; echo 2 >a.txt; commit', ['elsewhere']],
  ['size', 'head -c 53000000 /dev/zero >big; commit', undefined],
  [
    'damaged',
    `git reset -q --soft $(git commit-tree -p HEAD -m X $(printf '100644 blob %s\\t.git\\n' $(git rev-parse HEAD:a.txt) | git mktree))`,
    undefined,
  ],
])('refuses as %s: %s', async (rule, script, known) => {
  const message = expect.stringContaining(rule === 'damaged' ? 'hasDotgit' : '');
  await expect(check(script, { known })).rejects.toMatchObject({ rule, message });
});

test("a person's commit keeps its own message, whatever a rebase adds", async () => {
  const { commits } = await check("git rebase -q main; git commit -q --amend -m Change -m '# Fixes #9'");
  expect(commits).toMatchObject([{ replayed: true, message: 'Change\n' }]);
});

test('refuses a few folders that repeat into a trillion paths', async () => {
  const script = `
    entry="100644 blob $(git rev-parse HEAD:a.txt)"
    for level in $(seq 12); do
      tree=$(for name in $(seq 10); do printf '%s\\t%040d\\n' "$entry" $name; done | git mktree)
      entry="040000 tree $tree"
    done
    git update-ref HEAD $(git commit-tree -p HEAD -m Work $tree)`;
  await expect(check(script)).rejects.toMatchObject({ rule: 'paths' });
});
