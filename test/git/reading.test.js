import { chmodSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { Clone } from '../../src/git/clone.js';
import { Git } from '../../src/git/git.js';
import { scratchRepo } from './scratch-repo.js';

let repo;
beforeEach(() => (repo = scratchRepo()));
afterEach(() => repo.remove());

function cloneWith(environment) {
  return Clone.create(new Git(join(repo.folder, 'clone.git'), environment), async () => ({
    url: repo.directory,
  }));
}

/** A git that takes every repository for another user's, and a user who trusts these. */
function amongStrangers(trusted) {
  const bin = join(repo.folder, 'bin');
  mkdirSync(bin);
  writeFileSync(
    join(bin, 'git'),
    '#!/bin/sh\nPATH=${PATH#*:} GIT_TEST_ASSUME_DIFFERENT_OWNER=1 exec git "$@"\n',
  );
  chmodSync(join(bin, 'git'), 0o755);
  const lines = trusted.map((name) => `directory = ${join(realpathSync(repo.folder), name)}\n`);
  writeFileSync(join(repo.folder, '.gitconfig'), `[user]\nname = Personal\n[safe]\n${lines.join('')}`);
  return { PATH: `${bin}:${process.env.PATH}`, HOME: repo.folder, GIT_CONFIG_NOSYSTEM: '1' };
}

test('a file that is a link is read through it, as AGENTS.md often is', async () => {
  symlinkSync('CLAUDE.md', join(repo.directory, 'AGENTS.md'));
  symlinkSync('../.gitconfig', join(repo.directory, 'outside'));
  const sha = repo.commit({ 'CLAUDE.md': 'Use tabs.\n' });
  const clone = await cloneWith(repo.env);
  await clone.fetch(sha);
  expect(await clone.readFile(sha, 'AGENTS.md')).toBe('Use tabs.\n');
  expect(await clone.readBlob(sha, 'AGENTS.md')).toBe('CLAUDE.md');
  for (const path of ['outside', 'absent', '../absent'])
    expect(await clone.readFile(sha, path)).toBeUndefined();
});

test("another user's checkout is read and fetched from where `safe.directory` names it, and no other setting comes along", async () => {
  const sha = repo.commit({ 'a.txt': 'a' });
  const environment = amongStrangers(['origin', 'clone.git']);
  const git = new Git(repo.directory, environment);
  expect(await Promise.all([1, 2].map(() => git.text(['rev-parse', 'HEAD'])))).toEqual([sha, sha]);
  expect(await git.text(['diff', '--name-only', sha, '--'])).toBe('');
  expect(await git.text(['config', 'user.name'], { tolerate: [1] })).toBe('');
  expect(await (await cloneWith(environment)).fetch('refs/heads/main')).toBe(sha);
});

test("another user's checkout that nobody vouches for is refused, with the remedy", async () => {
  const git = new Git(repo.directory, amongStrangers([]));
  await expect(git.text(['rev-parse', '--show-toplevel'], { tolerate: [128] })).rejects.toThrow(
    /belongs to another user.*--add safe\.directory \S+origin`/,
  );
});
