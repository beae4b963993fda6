import { chmodSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { changedFiles, changedLines, fileDiffs, parseHunks } from '../../src/git/diff.js';
import { Git } from '../../src/git/git.js';
import { numberedLines, scratchRepo } from './scratch-repo.js';

let repo, git;
beforeEach(() => {
  repo = scratchRepo();
  git = new Git(repo.directory, repo.env);
});
afterEach(() => repo.remove());

const linesOf = ({ patch }) => parseHunks(patch).flatMap(({ lines }) => lines);

test('an empty change has no files', async () => {
  const sha = repo.commit({ a: 'a\n' });
  expect(await changedFiles(git, sha, sha)).toEqual([]);
  expect(await fileDiffs(git, sha, sha)).toEqual([]);
});

test('every kind of change keeps its own patch', async () => {
  const odd = 'odd/größe "a b"\n\tdiff --git x';
  const from = repo.commit({
    'a-link': 'was a file\n',
    'b.bin': Buffer.from([0, 1]),
    'c-gone': 'gone\n',
    'd.sh': 'run\n',
    'e-old': numberedLines(20),
  });
  rmSync(join(repo.directory, 'a-link'));
  symlinkSync('target', join(repo.directory, 'a-link'));
  chmodSync(join(repo.directory, 'd.sh'), 0o755);
  mkdirSync(join(repo.directory, 'g-module'));
  repo.git('update-index', '--add', '--cacheinfo', `160000,${from},g-module`);
  const to = repo.commit({
    'b.bin': Buffer.from([0, 2]),
    'c-gone': null,
    'e-old': null,
    'e-new': `${numberedLines(20)}more\n`,
    'f-empty': '',
    [odd]: 'diff --git a/x b/x\n@@ -1 +1 @@\nBinary files differ',
  });

  const files = await fileDiffs(git, from, to);
  const edits = (file) => linesOf(file).flatMap(({ sign, text }) => (sign === ' ' ? [] : sign + text));
  expect(files.map((file) => [file.status, file.path, file.mode, file.binary, edits(file)])).toEqual([
    ['type-changed', 'a-link', '120000', false, ['-was a file', '+target']],
    ['modified', 'b.bin', '100644', true, []],
    ['deleted', 'c-gone', '000000', false, ['-gone']],
    ['modified', 'd.sh', '100755', false, []],
    ['renamed', 'e-new', '100644', false, ['+more']],
    ['added', 'f-empty', '100644', false, []],
    ['added', 'g-module', '160000', false, [`+Subproject commit ${from}`]],
    ['added', odd, '100644', false, ['+diff --git a/x b/x', '+@@ -1 +1 @@', '+Binary files differ']],
  ]);
  expect(files[4].oldPath).toBe('e-old');
  expect(files[1].blob).toBe(repo.git('rev-parse', `${to}:b.bin`));
  expect(files).toMatchObject(await changedFiles(git, from, to));
});

test('each line of a hunk is at its number in the old or the new file', async () => {
  const text = fc.array(fc.constantFrom('a', 'b', '', '+', '-- x', '@@ y', '\\', 'c\r'), { size: 'medium' });
  const pairs = fc.sample(fc.tuple(text, text), { seed: 7, numRuns: 100 });
  const commit = (side) => repo.commit({ ...pairs.map((pair) => pair[side].join('\n')) });
  const files = await fileDiffs(git, commit(0), commit(1));
  expect(files.length).toBeGreaterThan(90);
  for (const file of files) {
    const lines = linesOf(file);
    const [before, after] = pairs[file.path];
    expect(lines.map(({ text }) => text)).toEqual(
      lines.map(({ sign, number }) => (sign === '-' ? before : after)[number - 1]),
    );
    expect(changedLines(file.patch)).toBe(lines.filter(({ sign }) => sign !== ' ').length);
  }
});
