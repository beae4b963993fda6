import { findLabel } from '../model/issues.js';
import { found } from '../model/refusal.js';
import { resolveCommit } from '../model/repos.js';
import { demand, roleOf } from '../model/tokens.js';
import { actorView, identity } from './actors.js';
import { connection } from './connection.js';
import { itemView, labelView, stateOf, updatedAt } from './threads.js';

/** GitHub cuts `Blob.text` here and sets `isTruncated`. */
const MAX_TEXT_BYTES = 512_000;

function blobView(repo, sha) {
  const bytes = repo.git.blob(sha);
  const isBinary = bytes.subarray(0, 8000).includes(0);
  const text = isBinary ? null : bytes.subarray(0, MAX_TEXT_BYTES).toString();
  return {
    __typename: 'Blob',
    oid: sha,
    byteSize: bytes.length,
    isBinary,
    text,
    isTruncated: bytes.length > MAX_TEXT_BYTES,
  };
}

function objectView(repo, entry, path) {
  if (entry?.type === 'blob') return blobView(repo, entry.sha);
  if (entry?.type !== 'tree') return null;
  const below = (child) => entryView(repo, child, path ? `${path}/${child.name}` : child.name);
  return { __typename: 'Tree', oid: entry.sha, entries: () => repo.git.entries(entry.sha).map(below) };
}

function entryView(repo, entry, path) {
  const { name, type, sha: oid, size } = entry;
  return {
    name,
    type,
    oid,
    size,
    path,
    mode: parseInt(entry.mode, 8),
    object: () => objectView(repo, entry, path),
  };
}

export function commitView(repo, sha) {
  return {
    __typename: 'Commit',
    oid: sha,
    message: () => repo.git.text('log', '-1', '--format=%B', sha).trimEnd(),
    tree: () => objectView(repo, repo.git.entryAt(sha, ''), ''),
    file({ path }) {
      const entry = found(repo.git.entryAt(sha, path), `Could not resolve file for path '${path}'.`);
      return entryView(repo, entry, path);
    },
  };
}

export function refView(repo, name, token) {
  demand(token, repo, 'contents:read');
  if (!repo.branches.has(name)) return null;
  return {
    name,
    prefix: 'refs/heads/',
    target: commitView(repo, repo.branches.get(name)),
    rules: connection(repo.signedCommits ? ['REQUIRED_SIGNATURES'] : [], (type) => ({ type })),
    // Only classic branch protection shows here, and the fake has rulesets.
    refUpdateRule: null,
    associatedPullRequests: items(repo, 'PullRequest', { headRefName: name }),
  };
}

function items(repo, type, fixed) {
  return connection((args) => {
    const { states, labels, createdBy, headRefName, baseRefName, since, orderBy } = {
      ...args,
      ...args.filterBy,
      ...fixed,
    };
    const matching = repo.items
      .filter((item) => item.type === type && (!states || states.includes(stateOf(item))))
      .filter((item) => !labels || labels.some((name) => findLabel(item.labels, name)))
      .filter((item) => !since || new Date(updatedAt(item)) >= new Date(since))
      .filter((item) => !createdBy || item.author.login === createdBy)
      .filter(
        (item) =>
          (!headRefName || item.headRef === headRefName) && (!baseRefName || item.baseRef === baseRefName),
      );
    if (orderBy?.field === 'UPDATED_AT')
      matching.sort((one, other) => updatedAt(one).localeCompare(updatedAt(other)));
    return orderBy?.direction === 'DESC' ? matching.reverse() : matching;
  }, itemView);
}

export function repositoryView(repo, token) {
  const numbered =
    (description, ...types) =>
    ({ number }) => {
      const item = repo.items[number - 1];
      const message = `Could not resolve to ${description} with the number of ${number}.`;
      return itemView(found(types.includes(item?.type) && item, message), token);
    };
  return {
    ...identity(repo),
    name: repo.name,
    nameWithOwner: repo.fullName,
    owner: actorView(repo.site, repo.owner),
    sshUrl: `git@github.localhost:${repo.fullName}.git`,
    hasWikiEnabled: false,
    description: null,
    parent: () => repo.parent && repositoryView(repo.parent, token),
    isPrivate: repo.private,
    visibility: repo.private ? 'PRIVATE' : 'PUBLIC',
    isFork: Boolean(repo.parent),
    isArchived: false,
    hasIssuesEnabled: true,
    autoMergeAllowed: repo.allowAutoMerge,
    mergeCommitAllowed: true,
    squashMergeAllowed: true,
    rebaseMergeAllowed: true,
    viewerDefaultMergeMethod: 'MERGE',
    viewerPermission: token.permissions ? null : roleOf(repo, token.actor).base.toUpperCase(),
    defaultBranchRef: () => refView(repo, repo.defaultBranch, token),
    ref: ({ qualifiedName }) => refView(repo, qualifiedName.replace(/^refs\/heads\//, ''), token),
    object({ expression, oid }) {
      demand(token, repo, 'contents:read');
      const [, revision, path] = /^([^:]*)(?::(.*))?$/s.exec(expression ?? oid);
      const sha = resolveCommit(repo, revision);
      if (!sha) return null;
      return path === undefined ? commitView(repo, sha) : objectView(repo, repo.git.entryAt(sha, path), path);
    },
    labels: connection(repo.labels, labelView),
    label: ({ name }) => labelView(findLabel(repo.labels, name)),
    issue: numbered('an Issue', 'Issue'),
    pullRequest: numbered('a PullRequest', 'PullRequest'),
    issueOrPullRequest: numbered('an issue or pull request', 'Issue', 'PullRequest'),
    issues: items(repo, 'Issue'),
    pullRequests: items(repo, 'PullRequest'),
  };
}
