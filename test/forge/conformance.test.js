import { join } from 'node:path';
import { Readable } from 'node:stream';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { connectGitHub } from '../../src/forge/github/connect.js';
import { connectGitLab } from '../../src/forge/gitlab/connect.js';
import { numberOf } from '../../src/forge/gitlab/numbers.js';
import { LocalForge } from '../../src/forge/local/local-forge.js';
import { Clone } from '../../src/git/clone.js';
import { Git } from '../../src/git/git.js';
import { scratchRepo } from '../git/scratch-repo.js';
import { startGitHub } from '../world/github.js';
import { startGitLab } from '../world/gitlab.js';

const FILES = {
  '.fullsend/config.yaml': 'kill_switch: false\n',
  '.fullsend/harness/lint.yaml': 'agent: agents/größe #1.md\n',
  '.fullsend/agents/größe #1.md': 'Lint it.\n',
  'src/a.js': 'one\n',
  'src/old.js': 'old\n',
};

// Each world gives a forge, and one person who can open issues, comment, push and open pull requests.

async function onGitHub() {
  const github = await startGitHub();
  const repo = github.addRepo('acme/widgets', { files: FILES, collaborators: { maintainer: 'admin' } });
  const log = { info() {}, warn() {}, error() {} };
  return {
    forge: connectGitHub({ ...repo.connection(), onSecret() {}, log }).writer('coder'),
    person: 'maintainer',
    openIssue: (issue) => repo.openIssue(issue),
    comment: (number, body) => repo.comment(number, body),
    push: (branch, files) => repo.push(branch, files),
    openPull: (branch) => repo.openPull({ branch }),
    dispatched: () => github.events.map(({ payload }) => payload.inputs).filter(Boolean),
    close: () => github.close(),
  };
}

async function onGitLab() {
  const { project, connection, close } = await startGitLab({ files: FILES });
  return {
    forge: connectGitLab({ ...connection, log: console }).writer('coder'),
    person: 'maintainer',
    openIssue: ({ title, body }) => project.openIssue({ title, description: body }).iid,
    comment: (number, body) => project.note(project.issues[number - 1], body).id,
    push: (branch, files) => project.push(branch, files),
    openPull: (source_branch) => numberOf('pull', project.openMergeRequest({ source_branch }).iid),
    close,
  };
}

async function onDisk() {
  const repo = scratchRepo();
  repo.commit(FILES);
  const forge = await LocalForge.open(new Git(repo.directory, repo.env));
  return {
    forge,
    person: forge.user.login,
    openIssue: (issue) => forge.openIssue(issue).number,
    comment: (number, body) => forge.comment(number, body).id,
    push(branch, files) {
      repo.git('switch', '--quiet', ...(repo.git('branch', '--list', branch) ? [] : ['--create']), branch);
      const sha = repo.commit(files);
      repo.git('switch', '--quiet', 'main');
      return sha;
    },
    openPull: async (head) => (await forge.openPull({ title: 'Change', head })).number,
    dispatched: () =>
      forge.dispatched.map(({ agent, number, handoff }) => ({
        agent,
        number: String(number),
        handoff: JSON.stringify(handoff),
      })),
    close: repo.remove,
  };
}

describe.each([
  ['GitHub', onGitHub],
  ['GitLab', onGitLab],
  ['the local forge', onDisk],
])('%s', (_, start) => {
  let world, forge, scratch;
  beforeEach(async () => {
    world = await start();
    forge = world.forge;
    scratch = scratchRepo();
  });
  afterEach(async () => {
    scratch.remove();
    await world.close();
  });

  const newClone = () =>
    Clone.create(new Git(join(scratch.folder, 'clone'), scratch.env), () => forge.remote());
  const numbers = (listings) => listings.map(({ number }) => number);

  test('trusted files come from one commit of the default branch', async () => {
    const sha = world.push('main', { OWNERS: 'approvers: [a]\n' });
    const files = await forge.trustedFiles('.fullsend');
    world.push('main', { '.fullsend/agents/größe #1.md': 'Changed', '.fullsend/agents/new.md': 'New' });

    expect(files).toMatchObject({ sha, branch: 'main', self: [files.dispatcher] });
    for (const [path, text] of Object.entries(FILES)) expect(await files.read(path)).toBe(text);
    expect(await files.read('OWNERS')).toBe('approvers: [a]\n');
    for (const path of [
      'OWNERS_ALIASES',
      '.fullsend/config.base.yaml',
      '.fullsend/agents/new.md',
      'src',
      '../x',
    ])
      expect(await files.read(path)).toBeUndefined();
  });

  test('the configuration folder may be the root, or missing', async () => {
    world.push('main', { 'config.yaml': 'root' });
    expect(await (await forge.trustedFiles('.')).read('config.yaml')).toBe('root');
    expect(await (await forge.trustedFiles('absent')).read('absent/config.yaml')).toBeUndefined();
  });

  test('a stranger has no access', async () => {
    expect([await forge.access(world.person), await forge.access('Assistant')]).toEqual(['admin', 'none']);
  });

  test('comments keep their order, and only ours are ours', async () => {
    const number = world.openIssue({ title: 'Crash', body: 'On start' });
    const first = await forge.createComment(number, 'First');
    const theirs = world.comment(number, 'Second');
    const third = await forge.createComment(number, 'Third');
    await forge.updateComment(first.id, 'Edited');
    await forge.deleteComment(third.id);
    await forge.deleteComment(third.id);

    expect(await forge.thread(number)).toMatchObject({
      repo: forge.repo,
      kind: 'issue',
      state: 'open',
      title: 'Crash',
      body: 'On start',
      ours: false,
      pull: undefined,
      repository: { defaultBranch: 'main' },
      comments: [
        { ...first, body: 'Edited', ours: true },
        { id: theirs, author: { login: world.person, bot: false }, ours: false },
      ],
    });
  });

  test('what does not exist is not found', async () => {
    for (const attempt of [
      () => forge.thread(99),
      () => forge.subject(99),
      () => forge.updateComment(99, 'A'),
    ])
      await expect(attempt()).rejects.toMatchObject({ failure: 'not-found' });
  });

  test('labels, reactions, assigning and closing are safe to repeat', async () => {
    const number = world.openIssue({ title: 'Crash' });
    const reactions = new Set();
    for (const description of ['First', 'Second']) {
      await forge.createLabel({ name: 'risk/low', color: 'C2E0C6', description });
      await forge.addLabels(number, ['Risk/Low', 'needs info?']);
      await forge.removeLabel(number, 'needs info?');
      await forge.removeLabel(number, 'needs info?');
      await forge.assign(number, world.person);
      await forge.close({ number, kind: 'issue' }, 'not-planned');
      reactions.add(await forge.react({ number }, 'eyes'));
    }
    const [reaction, ...others] = reactions;
    await forge.unreact({ number }, reaction);
    await forge.unreact({ number }, reaction);

    const thread = await forge.thread(number);
    expect(others).toEqual([]);
    expect(await forge.react({ number }, 'eyes')).not.toBe(reaction);
    expect(thread).toMatchObject({
      state: 'closed',
      labels: ['risk/low'],
      assignees: [{ login: world.person }],
    });
    expect(thread.repository.labels).toContainEqual({ name: 'risk/low', description: 'First' });
  });

  test('lists are ordered as promised', async () => {
    const oldest = world.openIssue({ title: 'Parser crash' });
    const file = async (title) =>
      (await forge.createIssue({ repo: forge.repo, title, body: '', labels: [] })).number;
    const closed = await file('Slow start');
    const newest = await file('Dark mode');
    await forge.close({ number: closed, kind: 'issue' }, 'duplicate');

    const { recent, similar } = await forge.backlog(['parser', 'unheard']);
    expect([numbers(recent), numbers(similar)]).toEqual([[newest, closed, oldest], [oldest]]);
    expect((await forge.backlog([])).similar).toEqual([]);
    expect(numbers(await forge.filedIssues(forge.repo))).toEqual([newest, closed]);
    expect(numbers(await Readable.from(forge.openIssues()).toArray())).toEqual([oldest, newest]);
  });

  test('a pull request follows its branch, and is linked to its issue until it closes', async () => {
    const branch = "fix/#12-it's";
    const issue = world.openIssue({ title: 'Crash' });
    world.push(branch, { 'src/a.js': 'two\n' });
    const draft = { branch, base: 'main', title: 'Fix', body: '' };
    const { number } = await forge.createPull(draft);
    await expect(forge.createPull(draft)).rejects.toMatchObject({ failure: 'rejected' });
    await forge.updatePull(number, { title: 'Fix it', body: `Closes #${issue}` });
    const headSha = world.push(branch, { 'src/a.js': 'three\n' });

    const pull = { fork: false, headRepo: forge.repo, headRef: branch, headSha, baseRef: 'main' };
    expect(await forge.openPullOn(branch)).toMatchObject({ number, title: 'Fix it', ours: true, pull });
    expect(await forge.subject(number)).toMatchObject({ kind: 'pull', pull });
    expect(numbers((await forge.thread(number)).pull.closes)).toEqual([issue]);
    expect((await forge.thread(issue)).closedBy).toMatchObject([{ number, ...pull }]);
    expect(await (await newClone()).fetch(forge.pullRef(number))).toBe(headSha);

    await forge.close({ number, kind: 'pull' }, 'not-planned');
    expect(await forge.closingPulls(issue)).toEqual([]);
    expect(await forge.openPullOn(branch)).toBeUndefined();
  });

  test('a review is posted, answered and retired', async () => {
    const sha = world.push('change', { 'src/a.js': 'two\n' });
    const number = await world.openPull('change');
    const comments = [{ path: 'src/a.js', line: 1, side: 'head', body: 'Why two?' }];
    await forge.createReview(number, { verdict: 'request-changes', sha, body: 'No', comments });
    const { reviews, lineThreads } = (await forge.thread(number)).pull;
    expect(reviews).toMatchObject([
      { state: 'changes_requested', sha, body: 'No', ours: true, hidden: false },
    ]);

    await forge.answerThreads([{ threadId: lineThreads[0].id, body: 'Fixed', resolve: true }]);
    await forge.retireReviews({ dismiss: [reviews[0].id], hide: [reviews[0].id], message: 'Superseded' });
    const { pull } = await forge.thread(number);
    expect(pull.reviews[0]).toMatchObject({ state: 'dismissed', hidden: true });
    expect(pull.lineThreads).toMatchObject([
      {
        path: 'src/a.js',
        line: 1,
        resolved: true,
        comments: [{ body: 'Why two?' }, { body: 'Fixed', ours: true }],
      },
    ]);
  });

  // GitLab signs no commits for us, and our writes there are events like anyone's: see test/poll/gitlab.test.js.
  if (start === onGitLab) return;

  test('a commit made by the forge keeps modes and bytes, and moves no branch', async () => {
    const clone = await newClone();
    const parent = await clone.fetch('refs/heads/main');
    const baseTree = await clone.git.text(['rev-parse', `${parent}^{tree}`]);
    const added = [
      { path: 'new/a\nb.bin', mode: '100644', content: Buffer.from([0xff, 0, 1]) },
      { path: 'new/empty', mode: '100644', content: Buffer.alloc(0) },
      { path: 'new/link', mode: '120000', content: Buffer.from('run.sh') },
      { path: 'new/run.sh', mode: '100755', content: Buffer.from('\ufeffgröße\r\n') },
      { path: 'new/vendor', mode: '160000', content: { submodule: parent } },
    ];
    const changes = [...added, { path: 'src/old.js', mode: '000000' }];
    const sha = await clone.fetch(
      await forge.createCommit({ message: 'Add', parents: [parent], baseTree, changes }),
    );

    const modes = await clone.git.text(['ls-tree', '--format=%(objectmode)', `${sha}:new`]);
    expect(modes.split('\n')).toEqual(added.map(({ mode }) => mode));
    for (const { path, content } of added.slice(0, -1))
      expect((await clone.git.run(['cat-file', 'blob', `${sha}:${path}`])).stdout).toEqual(content);
    expect(await clone.readFile(sha, 'src/old.js')).toBeUndefined();
    expect(await clone.fetch('refs/heads/main')).toBe(parent);
  });

  test('its writes fire no events, so a hand-off is dispatched and nothing merges by itself', async () => {
    const number = world.openIssue({ title: 'Crash' });
    await forge.thread(number);
    const handoff = { event: { kind: 'labeled', label: 'ready-to-code' }, key: 'k' };
    await forge.dispatch({ agent: 'code', number, handoff, branch: 'main' });
    expect(forge.firesEvents).toBe(false);
    expect(world.dispatched()).toMatchObject([
      { agent: 'code', number: '1', handoff: JSON.stringify(handoff) },
    ]);
    expect(await forge.enableAutoMerge(number)).toMatch(/never merge/);
  });
});
