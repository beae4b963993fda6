const login = (account) => account?.login;

function reactions(node) {
  return node.reactions?.map(({ author, content }) => ({ author: author.login, content }));
}

function comment(node) {
  const { id, body, minimizedReason } = node;
  const [author, editor] = [node.author, node.editor].map(login);
  return { id, author, editor, body, hidden: Boolean(minimizedReason), reactions: reactions(node) };
}

function pullState(pull) {
  const { draft, headRef, headSha, baseRef } = pull;
  return {
    draft,
    headRef,
    headSha,
    baseRef,
    autoMerge: pull.autoMerge?.method,
    reviews: pull.reviews.map((review) => ({ ...comment(review), state: review.state, sha: review.sha })),
    lineThreads: pull.threads.map(({ id, path, line, side, resolvedBy, comments }) => ({
      id,
      path,
      line,
      side,
      resolved: Boolean(resolvedBy),
      comments: comments.map(comment),
    })),
  };
}

/** An issue or pull request as plain data, for assertions. */
export function threadState(item) {
  return {
    number: item.number,
    kind: item.type === 'Issue' ? 'issue' : 'pull',
    author: item.author.login,
    title: item.title,
    body: item.body,
    state: item.merged ? 'merged' : item.state,
    stateReason: item.stateReason,
    labels: item.labels.map(({ name }) => name).sort(),
    assignees: item.assignees.map(login),
    reactions: reactions(item),
    comments: item.comments.map(comment),
    ...(item.type === 'PullRequest' && pullState(item)),
  };
}

export function boardState(project) {
  return Object.fromEntries(
    project.cards.map(({ item, values }) => [`${item.repo.fullName}#${item.number}`, values]),
  );
}

/** A branch by what it holds, since a commit made twice has two SHAs. */
function branchState(repo, sha) {
  return { tree: repo.git.treeOf(sha), history: repo.git.text('log', '-20', '--format=%s', sha).split('\n') };
}

function repoState(repo) {
  return {
    labels: repo.labels.map(({ name, color, description }) => ({ name, color, description })),
    branches: Object.fromEntries([...repo.branches].map(([name, sha]) => [name, branchState(repo, sha)])),
    threads: repo.items.map(threadState),
  };
}

/** All that people can see, without ids, times, SHAs of heads or this server's port, so that two worlds compare. */
export function snapshot(site) {
  const repos = Object.fromEntries([...site.repos].map(([name, repo]) => [name, repoState(repo)]));
  const text = JSON.stringify({ repos, boards: site.projects.map(boardState) }, (key, value) =>
    ['id', 'sha', 'headSha'].includes(key) ? undefined : value,
  );
  return JSON.parse(text.replaceAll(site.serverUrl, 'http://github.localhost'));
}
