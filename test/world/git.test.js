import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { clientOf } from './client.js';
import { startGitHub } from './github.js';
import { GIT_ENVIRONMENT } from './github/model/git-store.js';

let github, repo, cwd;
beforeEach(async () => {
  github = await startGitHub();
  repo = github.addRepo();
  cwd = mkdtempSync(join(github.site.directory, 'clone-'));
  await git(['clone', repo.url, '.']);
});
afterEach(() => github.close());

async function git(args, token = repo.token()) {
  const settings = [
    `http.extraHeader=Authorization: ${repo.remote(token).authorization}`,
    'user.name=Tester',
    'user.email=tester@example.com',
  ];
  const options = { cwd, env: { ...GIT_ENVIRONMENT, GIT_TERMINAL_PROMPT: '0' } };
  const { stdout } = await promisify(execFile)(
    'git',
    [...settings.flatMap((each) => ['-c', each]), ...args],
    options,
  );
  return stdout.trim();
}

async function commit(path) {
  mkdirSync(dirname(join(cwd, path)), { recursive: true });
  writeFileSync(join(cwd, path), 'text');
  await git(['add', '.']);
  await git(['commit', '-m', `Add ${path}`]);
}

function push(revision, token) {
  return git(['push', '--force', 'origin', `${revision}:refs/heads/change`], token);
}

test('needs a token to fetch, and one that may write to push', async () => {
  await expect(git(['fetch'], 'ghs_unknown')).rejects.toThrow('could not read Username');
  await expect(push('HEAD', repo.token({ contents: 'read' }))).rejects.toThrow('403');
});

test("offers a fork's head through its pull ref and its SHA, and not as a branch", async () => {
  repo.openPull({ fork: true, branch: 'größe/日本', files: { a: '1' } });
  const head = repo.fork().push('größe/日本', { a: '2' });
  expect(await git(['ls-remote', '--refs', 'origin'])).toBe(
    `${repo.sha('main')}\trefs/heads/main\n${head}\trefs/pull/1/head`,
  );
  await git(['fetch', '--depth=1', 'origin', head]);
  expect(await git(['show', `${head}:a`])).toBe('2');
  await expect(git(['push', '--force', 'origin', 'HEAD:refs/pull/1/head'])).rejects.toThrow('hidden ref');
});

test('moves a pull request when its branch is pushed', async () => {
  repo.openPull({ files: { a: '1' } });
  github.takeEvents();
  await commit('b');
  await push('HEAD', github.userToken());
  const after = await git(['rev-parse', 'HEAD']);
  expect(repo.thread(1).headSha).toBe(after);
  expect(github.events).toMatchObject([
    { name: 'push' },
    { name: 'pull_request', payload: { action: 'synchronize', after } },
  ]);
  expect(github.writes()).toMatchObject([{ kind: 'git', actor: 'maintainer' }]);
});

test("refuses a new workflow file without that permission, but not the base branch's", async () => {
  await commit('a');
  repo.push('main', { '.github/workflows/ci.yml': 'on: push' });
  await git(['pull', '--no-rebase', '--no-edit']);
  await push('HEAD');
  await commit('.github/workflows/new.yml');
  await expect(push('HEAD')).rejects.toThrow(
    /\(refusing .* `.github\/workflows\/new.yml` without `workflows`/,
  );
  await push('HEAD', repo.token({ contents: 'write', workflows: 'write' }));
  expect(repo.file('change', '.github/workflows/new.yml')).toBe('text');
});

test('takes only commits that the API signed where a ruleset demands it', async () => {
  repo.state.signedCommits = true;
  await commit('a');
  await expect(push('HEAD')).rejects.toThrow('Commits must have verified signatures');

  const { rest } = clientOf(github, repo.token());
  const tree = await rest('POST git/trees', {
    base_tree: await git(['rev-parse', 'origin/main^{tree}']),
    tree: [
      { path: 'run.sh', mode: '100755', content: 'true' },
      { path: 'README.md', mode: '100644', sha: null },
    ],
  });
  async function pushThroughApi(extra) {
    const { body } = await rest('POST git/commits', {
      message: 'Add',
      tree: tree.body.sha,
      parents: [repo.sha('main')],
      ...extra,
    });
    await git(['fetch', 'origin', body.sha]);
    await push(body.sha);
  }
  await expect(pushThroughApi({ author: { name: 'Tester', email: 'tester@example.com' } })).rejects.toThrow(
    'GH013',
  );
  await pushThroughApi({});
  expect(repo.git(['ls-tree', '--format=%(objectmode) %(path)', 'change'])).toBe(
    '040000 .github\n100755 run.sh',
  );
});
