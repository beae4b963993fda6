import { expect, test } from '@jest/globals';
import { codingWorld, transcript } from '../agents/coding-world.js';

const ODD_FILES = `
printf '#!/bin/sh\\n' >run.sh; chmod +x run.sh a.txt
ln -s ../outside link
printf '\\0\\377\\r\\n' >blob.bin; : >empty
for name in 'sp ace' 'größe' '-dash' 'q"uote' ':(top)*' "$(printf 'new\\nline')"; do echo x >"./$name"; done
rm was-file; mkdir was-file; echo x >was-file/inner
rm -r was-folder; echo y >was-folder
commit 'Odd files'
git merge --quiet --no-edit origin/main
echo "TREE $(git rev-parse HEAD^{tree})"`;

async function withPull(options) {
  const files = { 'a.txt': 'one\n', 'was-file': 'f\n', 'was-folder/inner': 'i\n' };
  const world = await codingWorld({ files, ...options });
  world.repo.openPull({ branch: 'topic', files: { 'b.txt': 'b\n' } });
  world.repo.push('main', { 'c.txt': 'c\n' });
  return world;
}

function createdCommits(github) {
  return github.writes().filter(({ path }) => path.endsWith('/git/commits'));
}

test.each([
  ['a plain push', () => {}, 0],
  ['a ruleset', ({ repo }) => (repo.state.signedCommits = true), 2],
  ['GITHUB_SIGNED_COMMITS', ({ settings }) => (settings.GITHUB_SIGNED_COMMITS = 'true'), 2],
  [
    'a rule that only the rejection shows',
    ({ repo, github }) => {
      repo.state.signedCommits = true;
      github.fault(/rules\/branches/, { status: 200, body: [] });
    },
    2,
  ],
])(
  'modes, links, binaries, odd names and merges arrive intact, once, with %s',
  async (_, arrange, signed) => {
    const world = await withPull();
    const { repo, github } = world;
    const head = repo.sha('topic');
    arrange(world);
    const { outcome } = await world.play('fix', 1, ODD_FILES);
    const pushed = repo.sha('topic');

    expect(transcript(outcome)).toContain(`TREE ${repo.git(['rev-parse', 'topic^{tree}']).trim()}`);
    expect([repo.git(['rev-parse', 'topic^^']).trim(), repo.git(['rev-parse', 'topic^2']).trim()]).toEqual([
      head,
      repo.sha('main'),
    ]);
    expect((await world.publish(outcome)).failure).toBeUndefined();
    expect(repo.sha('topic')).toBe(pushed);
    expect(createdCommits(github)).toHaveLength(signed);
  },
);

test("a person's commit that is rebased and signed still credits them", async () => {
  const { repo, play } = await withPull({ signedCommits: true });
  await play('fix', 1, 'git rebase -q origin/main');
  expect(repo.git(['log', '-1', '--format=%B', 'topic'])).toContain('Co-authored-by: maintainer <');
});

test('work that others have since built on counts as pushed', async () => {
  const { repo, play, publish } = await withPull();
  const { outcome } = await play('fix', 1, 'echo 2 >a.txt; commit Work');
  const theirs = repo.push('topic', { 'd.txt': 'd\n' });
  expect((await publish(outcome)).failure).toBeUndefined();
  expect(repo.sha('topic')).toBe(theirs);
});

test('the lease holds against a push at the last moment', async () => {
  const { repo, github, play } = await withPull();
  github.fault(/rules\/branches/, { run: () => repo.push('topic', { 'd.txt': 'd\n' }) });
  await expect(play('fix', 1, 'echo 2 >a.txt; git commit -qa --amend -m Work')).rejects.toThrow(
    '`topic` moved',
  );
  expect(repo.file('topic', 'd.txt')).toBe('d\n');
});

test("GitHub's refusal of a workflow file names it", async () => {
  const { play, harness } = await withPull();
  harness.writes = ['.github/workflows/'];
  await expect(play('fix', 1, 'echo x >.github/workflows/new.yml; commit CI')).rejects.toThrow(
    'workflow file `.github/workflows/new.yml`',
  );
});
