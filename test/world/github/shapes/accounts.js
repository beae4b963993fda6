// How REST and webhooks show accounts and repositories.

const USER_LINKS =
  'avatar events followers following gists organizations received_events repos starred subscriptions';
const REPO_LINKS = `archive assignees blobs branches collaborators comments commits compare contents contributors
  deployments downloads events forks git_commits git_refs git_tags hooks issue_comment issue_events issues keys
  labels languages merges milestones notifications pulls releases stargazers statuses subscribers subscription
  tags teams trees git ssh svn`;
const REPO_COUNTS = `forks forks_count open_issues open_issues_count size stargazers_count watchers watchers_count
  network_count subscribers_count`;
const REPO_FLAGS = 'has_downloads has_projects has_wiki has_pages has_discussions archived disabled';

/** The same value under each of several names. */
export function each(names, value) {
  return Object.fromEntries(names.split(/\s+/).map((name) => [name, value]));
}

/** The `…_url` fields that the schema demands and that nothing follows. */
export function links(base, names) {
  return Object.fromEntries(names.split(/\s+/).map((name) => [`${name}_url`, `${base}/${name}`]));
}

export function ids(node) {
  return { id: node.id, node_id: node.nodeId };
}

export function times(node) {
  return { created_at: node.createdAt, updated_at: node.updatedAt };
}

export function repoApi(repo) {
  return `${repo.site.url}/repos/${repo.fullName}`;
}

export function userShape(site, account) {
  const url = `${site.url}/users/${encodeURIComponent(account.login)}`;
  return {
    login: account.login,
    ...ids(account),
    type: account.type,
    site_admin: false,
    gravatar_id: '',
    url,
    html_url: `${site.serverUrl}/${account.login.replace(/(.*)\[bot\]$/, 'apps/$1')}`,
    ...links(url, USER_LINKS),
  };
}

export function repoShape(repo) {
  return {
    ...ids(repo),
    name: repo.name,
    full_name: repo.fullName,
    owner: userShape(repo.site, repo.owner),
    private: repo.private,
    visibility: repo.private ? 'private' : 'public',
    fork: Boolean(repo.parent),
    default_branch: repo.defaultBranch,
    allow_auto_merge: repo.allowAutoMerge,
    has_issues: true,
    url: repoApi(repo),
    html_url: repo.url,
    clone_url: `${repo.url}.git`,
    pushed_at: repo.updatedAt,
    ...times(repo),
    ...each('description homepage language license mirror_url', null),
    ...each(REPO_COUNTS, 0),
    ...each(REPO_FLAGS, false),
    ...links(repoApi(repo), REPO_LINKS),
  };
}
