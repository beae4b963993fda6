import { join } from 'node:path';
import { emit } from './events.js';
import { GitStore } from './git-store.js';
import { followBranch } from './pulls.js';

const NO_COMMIT = '0'.repeat(40);

export function createRepo(site, fullName, settings) {
  const [owner, name] = fullName.split('/');
  const repo = site.create('Repository', {
    site,
    name,
    fullName,
    owner: site.account(owner, 'Organization'),
    url: `${site.serverUrl}/${fullName}`,
    private: false,
    defaultBranch: 'main',
    collaborators: { maintainer: 'write' },
    actionsMayOpenPulls: true,
    allowAutoMerge: true,
    signedCommits: false,
    ci: [],
    secrets: {},
    variables: {},
    runners: [],
    allowedActions: 'all',
    ...settings,
    labels: [],
    items: [],
    runs: [],
    branches: new Map(),
  });
  repo.git = new GitStore(join(site.directory, `${fullName}.git`), repo.defaultBranch);
  site.repos.set(fullName.toLowerCase(), repo);
  return repo;
}

export function forkRepo(parent, account) {
  const fullName = `${account.login}/${parent.name}`;
  const fork =
    parent.site.findRepo(fullName) ??
    createRepo(parent.site, fullName, {
      parent,
      private: parent.private,
      defaultBranch: parent.defaultBranch,
      collaborators: { [account.login]: 'admin' },
    });
  fork.git.run(['fetch', '--quiet', parent.git.directory, '+refs/heads/*:refs/upstream/*']);
  return fork;
}

export function commitAuthor(account) {
  return { name: account.login, email: `${account.id}+${account.login}@users.noreply.github.com` };
}

/** The commit that a branch, a full ref name, `HEAD` or a SHA names. */
export function resolveCommit(repo, revision) {
  const name = revision === 'HEAD' ? repo.defaultBranch : revision.replace(/^(refs\/)?heads\//, '');
  const pull = /^refs\/pull\/(\d+)\/head$/.exec(revision);
  if (pull) return repo.items[pull[1] - 1]?.headSha;
  if (repo.branches.has(name)) return repo.branches.get(name);
  if (!/^[0-9a-f]{7,40}$/.test(name)) return undefined;
  return repo.git.text('rev-parse', '--verify', `${name}^{commit}`);
}

/** Catches up with whatever moved the branches, and does what GitHub does after a push. */
export function noticePush(repo, actor) {
  const previous = repo.branches;
  repo.branches = repo.git.branches();
  for (const branch of new Set([...previous.keys(), ...repo.branches.keys()])) {
    const [before, after] = [previous, repo.branches].map((branches) => branches.get(branch) ?? NO_COMMIT);
    if (before === after) continue;
    const [created, deleted] = [before === NO_COMMIT, after === NO_COMMIT];
    emit(repo, actor, 'push', { ref: `refs/heads/${branch}`, before, after, created, deleted });
    followBranch(repo, branch, actor);
  }
}
