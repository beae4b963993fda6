// How REST and webhooks show issues, pull requests and what hangs from them.
import { changedFiles, commitsOf, mergedTree } from '../model/diffs.js';
import { holds } from '../model/tokens.js';
import { each, ids, links, repoApi, repoShape, times, userShape } from './accounts.js';

export function association(repo, account) {
  return holds(repo, account, 'triage') ? 'COLLABORATOR' : 'NONE';
}

function authored(repo, node) {
  return {
    ...ids(node),
    html_url: node.url,
    user: userShape(repo.site, node.author),
    author_association: association(repo, node.author),
    body: node.body,
  };
}

function hrefs(url, names) {
  return each(names, { href: url });
}

export function labelShape({ repo, name, color, description, ...label }) {
  const url = `${repoApi(repo)}/labels/${encodeURIComponent(name)}`;
  return {
    ...ids(label),
    url,
    name,
    color,
    description,
    default: false,
    ...each('archived_at archived_by', null),
  };
}

function itemShape(item) {
  const assignees = item.assignees.map((account) => userShape(item.repo.site, account));
  return {
    ...authored(item.repo, item),
    number: item.number,
    title: item.title,
    body: item.body || null,
    state: item.state,
    locked: false,
    labels: item.labels.map(labelShape),
    assignee: assignees[0] ?? null,
    assignees,
    milestone: null,
    comments: item.comments.length,
    closed_at: item.closedAt ?? null,
    ...times(item),
  };
}

function pullLinks(pull) {
  return {
    url: `${repoApi(pull.repo)}/pulls/${pull.number}`,
    html_url: pull.url,
    diff_url: `${pull.url}.diff`,
    patch_url: `${pull.url}.patch`,
    merged_at: pull.mergedAt ?? null,
  };
}

/** A pull request seen as an issue has no branches or SHAs. */
export function issueShape(item) {
  const url = `${repoApi(item.repo)}/issues/${item.number}`;
  return {
    ...itemShape(item),
    url,
    repository_url: repoApi(item.repo),
    state_reason: item.stateReason ?? null,
    ...links(url, 'comments events labels'),
    ...(item.type === 'PullRequest' && { draft: item.draft, pull_request: pullLinks(item) }),
  };
}

function branchShape(repo, ref, sha) {
  const user = userShape(repo.site, repo.owner);
  return { label: `${user.login}:${ref}`, ref, sha, user, repo: repo.deleted ? null : repoShape(repo) };
}

export function pullShape(pull) {
  const { repo, autoMerge } = pull;
  const { url } = pullLinks(pull);
  const mergeable = Boolean(mergedTree(pull));
  return {
    ...itemShape(pull),
    ...pullLinks(pull),
    draft: pull.draft,
    head: branchShape(pull.headRepo, pull.headRef, pull.headSha),
    base: branchShape(repo, pull.baseRef, pull.baseSha),
    merged: pull.merged,
    merged_by: pull.mergedBy ? userShape(repo.site, pull.mergedBy) : null,
    merge_commit_sha: pull.mergeSha ?? null,
    mergeable,
    mergeable_state: mergeable ? 'clean' : 'dirty',
    auto_merge: autoMerge
      ? {
          enabled_by: userShape(repo.site, autoMerge.actor),
          merge_method: autoMerge.method,
          ...each('commit_title commit_message', ''),
        }
      : null,
    maintainer_can_modify: false,
    commits: commitsOf(pull).length,
    changed_files: changedFiles(pull).length,
    review_comments: pull.threads.flatMap((thread) => thread.comments).length,
    ...each('additions deletions', 0),
    ...links(url, 'comments commits issue review_comment review_comments statuses'),
    _links: hrefs(url, 'self html issue comments commits statuses review_comment review_comments'),
  };
}

export function commentShape(comment) {
  const { repo, number } = comment.item;
  return {
    ...authored(repo, comment),
    url: `${repoApi(repo)}/issues/comments/${comment.id}`,
    issue_url: `${repoApi(repo)}/issues/${number}`,
    ...times(comment),
  };
}

export function reactionShape(site, { author, content, createdAt, ...reaction }) {
  return { ...ids(reaction), user: userShape(site, author), content, created_at: createdAt };
}

export function reviewShape(review) {
  return {
    ...authored(review.pull.repo, review),
    state: review.state,
    commit_id: review.sha,
    submitted_at: review.createdAt,
    pull_request_url: pullLinks(review.pull).url,
    _links: hrefs(review.url, 'html pull_request'),
  };
}

export function reviewCommentShape(comment) {
  const { pull, path, line, side, sha, comments } = comment.thread;
  return {
    ...authored(pull.repo, comment),
    url: `${repoApi(pull.repo)}/pulls/comments/${comment.id}`,
    pull_request_review_id: comment.review.id,
    pull_request_url: pullLinks(pull).url,
    ...(comment !== comments[0] && { in_reply_to_id: comments[0].id }),
    path,
    line,
    side,
    diff_hunk: '',
    ...each('commit_id original_commit_id', sha),
    ...times(comment),
    _links: hrefs(comment.url, 'self html pull_request'),
  };
}
