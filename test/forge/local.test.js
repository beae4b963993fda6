import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { LocalForge } from '../../src/forge/local/local-forge.js';
import { Clone } from '../../src/git/clone.js';
import { Git } from '../../src/git/git.js';
import { scratchRepo } from '../git/scratch-repo.js';

let repo, base, head;
beforeEach(() => {
  repo = scratchRepo();
  repo.commit({ 'old.txt': 'old' });
  base = repo.commit({ '.fullsend/config.yaml': 'trusted' });
  repo.git('switch', '--quiet', '--create', 'topic');
  head = repo.commit({ '.fullsend/config.yaml': 'from the branch', 'src/a.js': 'a' });
  repo.git('switch', '--quiet', 'main');
});
afterEach(() => repo.remove());

const open = (directory = repo.directory) => LocalForge.open(new Git(directory, repo.env));

const CHECKOUTS = {
  'a branch': () => repo.git('switch', '--quiet', 'topic') || repo.directory,
  'a detached HEAD': () => repo.git('switch', '--quiet', '--detach', 'topic') || repo.directory,
  'a worktree': (path) => repo.git('worktree', 'add', '--quiet', path, 'topic') || path,
  'a shallow clone with no local main': (path) =>
    repo.git(
      'clone',
      '--quiet',
      '--depth=2',
      '--no-single-branch',
      '--branch=topic',
      `file://${repo.directory}`,
      path,
    ) || path,
};

test.each(Object.keys(CHECKOUTS))(
  '%s is read, and takes a new branch, without being disturbed',
  async (kind) => {
    const directory = CHECKOUTS[kind](join(repo.folder, 'my checkout'));
    const inCheckout = (...args) => repo.git('-C', directory, ...args);
    writeFileSync(join(directory, 'staged.txt'), 'staged');
    inCheckout('add', 'staged.txt');
    writeFileSync(join(directory, 'src/a.js'), 'uncommitted');
    const state = () => [
      inCheckout('status', '--porcelain=2', '--branch'),
      readFileSync(join(directory, 'src/a.js')),
    ];
    const before = state();

    const forge = await open(join(directory, 'src'));
    const trusted = await forge.trustedFiles('.fullsend');
    expect([trusted.branch, await trusted.read('.fullsend/config.yaml')]).toEqual(['main', 'trusted']);

    const { number } = await forge.openPull({ title: 'Topic' });
    const clone = await Clone.create(new Git(join(repo.folder, 'clone'), repo.env), () => forge.remote());
    expect(await clone.fetch(forge.pullRef(number))).toBe(head);
    expect(await clone.mergeBase(await clone.fetch((await forge.thread(number)).pull.baseSha), head)).toBe(
      base,
    );

    const made = await clone.git.text([
      '-c',
      'user.name=A',
      '-c',
      'user.email=a@example.com',
      'commit-tree',
      '-m',
      'Work',
      '-p',
      head,
      `${head}^{tree}`,
    ]);
    await clone.git.run(['push', (await forge.remote()).url, `${made}:refs/heads/agent/1-work`]);
    await forge.merge(number);
    expect(inCheckout('rev-parse', 'agent/1-work')).toBe(made);
    expect(state()).toEqual(before);
  },
);

test('a merge closes the linked issue and keeps the head that was merged', async () => {
  const forge = await open();
  const issue = forge.openIssue({ title: 'Bug' });
  const pull = await forge.openPull({ title: 'Fix', body: `Closes #${issue.number}`, head: 'topic' });
  await forge.merge(pull.number);
  repo.git('branch', '--delete', '--force', 'topic');
  expect(await forge.thread(pull.number)).toMatchObject({ state: 'merged', pull: { headSha: head } });
  expect(await forge.thread(issue.number)).toMatchObject({ state: 'closed', closedBy: [] });
});

test('a default branch with an unusual name is found', async () => {
  repo.git('branch', '--move', 'main', 'trunk');
  expect((await open()).defaultBranch).toBe('trunk');
});

test('a linked file is followed, and a broken link is not an absent file', async () => {
  symlinkSync('old.txt', join(repo.directory, 'OWNERS'));
  symlinkSync('nowhere', join(repo.directory, 'OWNERS_ALIASES'));
  repo.commit({});
  const { read } = await (await open()).trustedFiles('.fullsend');
  expect(await read('OWNERS')).toBe('old');
  await expect(read('OWNERS_ALIASES')).rejects.toThrow('is a link');
});

test('a folder outside git, and a branch that does not exist, are named', async () => {
  mkdirSync(join(repo.folder, 'plain'));
  await expect(open(join(repo.folder, 'plain'))).rejects.toThrow('is not in a git repository');
  await expect((await open()).openPull({ title: 'A', head: '--all' })).rejects.toThrow(
    'no branch or commit "--all"',
  );
});
