import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { newBranchName } from '../../src/agents/code/branches.js';
import { LocalForge } from '../../src/forge/local/local-forge.js';
import { Git } from '../../src/git/git.js';
import { scratchRepo } from '../git/scratch-repo.js';
import { afterTest, PATH } from '../sandbox/fixture.js';
import { AUTOMATIC, codingWorld, lastComment, outcomeFiles, privateKey, transcript } from './coding-world.js';

const BRANCH = 'agent/1-it-crashes';
const CHANGE = 'echo two >a.txt; commit "fix: count from one"';

async function withIssue(options) {
  const world = await codingWorld({ files: { 'a.txt': 'one\n' }, ...options });
  world.repo.openIssue({ title: 'It crashes', by: 'reporter' });
  return world;
}

function useApp(world) {
  const { appId, privateKey } = world.github.addApp();
  Object.assign(world.connection, { appId, privateKey });
}

function branches(repo) {
  return repo.git(['for-each-ref', '--format=%(refname:short)', 'refs/heads']).trim().split('\n');
}

test.each([
  ['Größe: wrong, after `resize()`!', [], 'agent/7-gro-e-wrong-after-resize'],
  ['日本語', [], 'agent/7-impl'],
  ['Crash', ['agent/7-crash', 'agent/7-crash-2/old'], 'agent/7-crash-3'],
  ['word '.repeat(30), [], expect.stringMatching(/^agent\/7-(word-){10}w-[0-9a-f]{8}$/)],
])('names the branch for %j', (title, taken, expected) => {
  expect(newBranchName({ number: 7, title }, taken)).toEqual(expected);
});

describe('a new pull request', () => {
  test('is opened, labelled, assigned and handed to review, once however often it is published', async () => {
    const { repo, github, play, publish, harness } = await withIssue();
    harness.verify = ['grep two a.txt', { run: 'false', paths: ['docs/'] }];
    const { outcome, failure } = await play('code', 1, CHANGE, { result: { pr_body: 'Why.\n\nCloses #1' } });

    expect(failure).toBeUndefined();
    expect(github.apiRequests().length).toBeLessThanOrEqual(13);
    const pull = repo.thread(2);
    expect(pull).toMatchObject({
      title: 'fix(#1): count from one',
      labels: ['ready-for-review'],
      assignees: ['maintainer'],
    });
    expect(pull.body).toMatch(/`grep two a.txt` \| passed.*\n.*`false` \| not needed/);
    expect(pull.body).toContain("holds this pull request's CI");
    expect(pull.body.match(/Closes.*/g)).toEqual(['Closes #1']);
    expect(repo.file(BRANCH, 'a.txt')).toBe('two\n');
    expect(lastComment(repo, 1)).toContain('/pull/2');
    expect(github.events.at(-1).payload.inputs).toMatchObject({ agent: 'review', number: '2' });

    const once = [repo.sha(BRANCH), repo.threads()];
    await publish(outcome);
    expect([repo.sha(BRANCH), repo.threads()]).toEqual(once);
  });

  test("carries our name and sign-off, and none of the agent's closing keywords", async () => {
    const { repo, play, config } = await withIssue();
    config.sign_off = true;
    const script = `echo two >a.txt; git commit -qa --author 'Boss <boss@example.com>' -m Change -m 'Fixes #9' -m 'Signed-off-by: Boss <boss@example.com>'`;
    await play('code', 1, script, { result: { closes_issue: false } });

    const author = repo.git(['log', '-1', '--format=%an <%ae>', BRANCH]).trim();
    expect(author).toMatch(/^github-actions\[bot\] </);
    expect(repo.git(['log', '-1', '--format=%B', BRANCH]).trim()).toBe(
      `Change\n\nFixes the issue #9\n\nSigned-off-by: ${author}`,
    );
    expect(repo.thread(2).body).toMatch(/Related to #1$/);
  });

  test('leaves alone a branch that has its name', async () => {
    const { repo, play } = await withIssue();
    const theirs = repo.push(BRANCH, { 'b.txt': 'mine\n' }, { from: 'main' });
    await play('code', 1, CHANGE);
    expect(repo.sha(BRANCH)).toBe(theirs);
    expect(repo.file(`${BRANCH}-2`, 'a.txt')).toBe('two\n');
  });

  test('is published although the base has moved far ahead', async () => {
    const world = await withIssue();
    const outcome = await world.run('code', 1, CHANGE);
    const start = world.repo.sha('main');
    for (let count = 0; count < 55; count++) world.repo.push('main', { 'b.txt': `${count}\n` });
    await world.publish(outcome);
    expect(world.repo.git(['rev-parse', `${BRANCH}^`]).trim()).toBe(start);
  });

  test.each([
    ['true', true],
    ['grep one a.txt', false],
  ])('with the check %j, is set to merge by itself: %s', async (check, merges) => {
    const world = await withIssue({ ci: ['CI'] });
    useApp(world);
    world.settings.CODE_AUTO_MERGE = 'true';
    world.harness.verify = [check];
    await world.play('code', 1, CHANGE);
    const pull = world.repo.thread(2);
    expect(Boolean(pull.autoMerge)).toBe(merges);
    expect(pull.body.includes('This work does not pass')).toBe(!merges);
    expect(pull.body).not.toContain("holds this pull request's CI");
  });
});

describe('the target branch', () => {
  async function withRelease(allowed) {
    const world = await withIssue();
    world.repo.push('release', { 'release.txt': 'r\n' }, { from: 'main' });
    world.repo.push('main', { 'next.txt': 'n\n' });
    world.settings.CODE_ALLOWED_TARGET_BRANCHES = allowed;
    return world;
  }
  const result = { target_branch: 'release' };

  test.each([
    ['', ':', 'main'],
    ['release', ':', 'release'],
    ['main, release', 'git reset -q --hard origin/release', 'release'],
    ['*', 'git reset -q --hard origin/release', 'release'],
  ])('under the list %j', async (allowed, first, base) => {
    const { repo, play } = await withRelease(allowed);
    await play('code', 1, `${first}; ${CHANGE}`, { result, instruction: 'Fix it on `release`.' });
    expect(repo.git(['rev-parse', `${BRANCH}^`]).trim()).toBe(repo.sha(base));
    expect(repo.thread(2).baseRef).toBe(base);
  });

  test.each([
    ['main', 'is not among those allowed'],
    ['main,release', 'history that is in neither'],
  ])('is refused under %j for work that grew from main', async (allowed, reason) => {
    const { repo, play } = await withRelease(allowed);
    expect((await play('code', 1, CHANGE, { result })).failure).toContain(reason);
    expect(branches(repo)).toEqual(['main', 'release']);
  });
});

describe('with work already under way', () => {
  test("another's pull request stops it, unless it is forced", async () => {
    const { repo, play } = await withIssue();
    repo.openPull({ branch: 'theirs', files: { 'a.txt': 'x\n' }, body: 'Fixes #1' });
    expect((await play('code', 1, CHANGE)).outcome.ending).toMatchObject({
      status: 'skipped',
      code: 'pr-open',
    });
    expect(repo.thread(1).labels).toEqual(['pr-open']);
    expect(lastComment(repo, 1)).toContain('/pull/2');

    await play('code', 1, CHANGE, { force: true });
    expect(repo.file(BRANCH, 'a.txt')).toBe('two\n');
  });

  test.each([true, false])(
    'the same request is worked on once (closes_issue: %s) [F07]',
    async (closes_issue) => {
      const { repo, play } = await withIssue();
      await play('code', 1, CHANGE, { ...AUTOMATIC, result: { closes_issue } });
      repo.label(1, ['bug']);
      expect((await play('code', 1, CHANGE, AUTOMATIC)).outcome.ending.status).toBe('skipped');

      repo.comment(1, 'Three is wrong too.');
      await play('code', 1, 'echo three >>a.txt; commit More', AUTOMATIC);
      expect(repo.file(BRANCH, 'a.txt')).toBe('two\nthree\n');
      expect(repo.threads()).toHaveLength(2);
    },
  );

  test("it adds to our pull request, and never removes a person's commit", async () => {
    const { repo, play } = await withIssue();
    await play('code', 1, CHANGE);
    const theirs = repo.push(BRANCH, { 'b.txt': 'mine\n' });
    repo.label(2, ['ready-for-merge']);

    const { failure } = await play('code', 1, 'git reset -q --hard origin/main; echo 3 >a.txt; commit Again');
    expect(failure).toContain("remove other people's commits");
    await play('code', 1, 'echo 3 >a.txt; commit More');
    expect(repo.git(['rev-parse', `${BRANCH}^`]).trim()).toBe(theirs);
    expect(repo.thread(2)).toMatchObject({ title: 'fix(#1): count from one', labels: ['ready-for-review'] });
    expect(repo.thread(1).comments).toHaveLength(1);
  });
});

describe('with nothing to push', () => {
  test('no commit gives a comment with the reason', async () => {
    const { repo, play } = await withIssue();
    expect((await play('code', 1, ':', { result: { pr_body: 'Already fixed.' } })).failure).toBeUndefined();
    expect(lastComment(repo, 1)).toMatch(/made no commit[^]*Already fixed/);
    expect(branches(repo)).toEqual(['main']);
  });

  test('a failed run keeps its commits', async () => {
    const { repo, play } = await withIssue();
    const { outcome } = await play('code', 1, `${CHANGE}; exit 1`);
    expect(outcomeFiles(outcome)['commits.bundle']).toBeDefined();
    expect(lastComment(repo, 1)).toMatch(/did not finish[^]*commits.bundle/);
    expect(branches(repo)).toEqual(['main']);
  });

  test('a protected path is named, and not retried', async () => {
    const { repo, play, harness } = await withIssue();
    harness.verify = ['false'];
    const { outcome, failure } = await play('code', 1, 'mkdir .fullsend; echo x >.fullsend/x; commit Sneak');
    expect(failure).toMatch(/`protected_files`: `.fullsend\/x`.*commits.bundle/);
    expect(transcript(outcome).match(/SAID/g)).toHaveLength(1);
    expect(branches(repo)).toEqual(['main']);
  });

  test('a secret leaves only a redacted patch', async () => {
    const { repo, play } = await withIssue();
    const key = privateKey();
    const { outcome, failure } = await play('code', 1, `echo '${key}' >id.pem; ${CHANGE}`);
    const files = outcomeFiles(outcome);
    expect(failure).toMatch(/secret: `id.pem`.*redacted.patch/);
    expect(files['commits.bundle']).toBeUndefined();
    expect(files['redacted.patch']).toContain('+two');
    for (const line of key.split('\n').slice(1, -2))
      expect(JSON.stringify([files, repo.threads()])).not.toContain(line);
  });

  test('an outcome that was tampered with is checked again', async () => {
    const world = await withIssue();
    const outcome = await world.run('code', 1, CHANGE);
    await expect(world.publish({ ...outcome, start: { ...outcome.start, branch: 'main' } })).rejects.toThrow(
      'names no branch',
    );
    world.harness.writes = ['docs/'];
    expect((await world.publish(outcome)).failure).toContain('outside `writes`: `a.txt`');
    const bundle = join(outcome.folder, 'commits.bundle');
    writeFileSync(bundle, readFileSync(bundle).subarray(0, -30));
    expect((await world.publish(outcome)).failure).toContain('object checks');
    expect(branches(world.repo)).toEqual(['main']);
  });
});

test.each(['main', 'refs/remotes/origin/main'])(
  'a local run from %s leaves a branch and touches nothing else',
  async (base) => {
    const checkout = scratchRepo();
    afterTest(checkout.remove);
    const trustedSha = checkout.commit({ 'a.txt': 'one\n' });
    checkout.git('checkout', '-q', '-b', 'mine');
    if (base !== 'main') {
      checkout.git('update-ref', base, 'main');
      checkout.git('branch', '-D', 'main');
    }
    writeFileSync(join(checkout.directory, 'a.txt'), 'unsaved\n');
    const forge = await LocalForge.open(new Git(checkout.directory, { PATH }));
    forge.openIssue({ title: 'It crashes' });
    const world = Object.assign(await codingWorld(), { forges: forge.forges, trustedSha });

    await world.play('code', 1, CHANGE);
    expect(checkout.git('show', `${BRANCH}:a.txt`)).toBe('two');
    expect(checkout.git('status', '--short', '--branch')).toBe('## mine\n M a.txt');
  },
);
