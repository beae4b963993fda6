import { changedFiles, commitsOf, mergedTree } from '../model/diffs.js';
import { issuesClosedBy, mergeState, pullsOf } from '../model/pulls.js';
import { canSee, demandOn } from '../model/tokens.js';
import { actorView, authoredView, identity } from './actors.js';
import { connection } from './connection.js';
import { projectItemsOf } from './projects.js';
import { commitView, refView, repositoryView } from './repository.js';
import { lineThreadView, reviewView } from './reviews.js';

/** Past this, GitHub gives up on the diff and does not say so. */
const MAX_FILES = 3000;
const REACTIONS = { '+1': 'THUMBS_UP', '-1': 'THUMBS_DOWN' };

export function stateOf(item) {
  return item.merged ? 'MERGED' : item.state.toUpperCase();
}

export function updatedAt(item) {
  return [item, ...item.comments]
    .map((node) => node.updatedAt)
    .sort()
    .at(-1);
}

export function labelView(label) {
  return (
    label && { ...identity(label), name: label.name, color: label.color, description: label.description }
  );
}

function reactionsOf(site, node) {
  return connection(node.reactions, (reaction) => ({
    ...identity(reaction),
    content: REACTIONS[reaction.content] ?? reaction.content.toUpperCase(),
    user: { ...actorView(site, reaction.author), login: reaction.author.login },
  }));
}

export function commentView(comment, token) {
  const { repo } = comment.item;
  return { ...authoredView(repo, comment, token), reactions: reactionsOf(repo.site, comment) };
}

function issueFields(issue, token) {
  const closers = ({ includeClosedPrs }) =>
    [...issue.repo.site.repos.values()]
      .filter((repo) => canSee(token, repo))
      .flatMap(pullsOf)
      .filter(
        (pull) => (includeClosedPrs || stateOf(pull) !== 'CLOSED') && issuesClosedBy(pull).includes(issue),
      );
  return {
    stateReason: issue.stateReason?.toUpperCase(),
    closedByPullRequestsReferences: connection(closers, itemView),
  };
}

function pullFields(pull, token) {
  const { repo, headRepo, autoMerge } = pull;
  const files = () => (changedFiles(pull).length > MAX_FILES ? undefined : changedFiles(pull));
  return {
    isDraft: pull.draft,
    reviewRequests: connection([]),
    merged: pull.merged,
    mergedAt: pull.mergedAt,
    mergedBy: actorView(repo.site, pull.mergedBy),
    mergeable: () => (mergedTree(pull) ? 'MERGEABLE' : 'CONFLICTING'),
    autoMergeRequest: autoMerge && {
      mergeMethod: autoMerge.method.toUpperCase(),
      enabledAt: autoMerge.enabledAt,
      enabledBy: actorView(repo.site, autoMerge.actor),
    },
    mergeStateStatus: () => mergeState(pull),
    isInMergeQueue: Boolean(pull.enqueued),
    isMergeQueueEnabled: false,
    isCrossRepository: headRepo !== repo,
    headRepository: () => (headRepo.deleted ? null : repositoryView(headRepo, token)),
    headRepositoryOwner: actorView(repo.site, headRepo.owner),
    headRefName: pull.headRef,
    headRefOid: pull.headSha,
    baseRefName: pull.baseRef,
    baseRefOid: pull.baseSha,
    baseRef: () => refView(repo, pull.baseRef, token),
    changedFiles: () => files()?.length ?? 0,
    files: (...call) => files() && connection(files(), ({ path }) => ({ path }))(...call),
    commits: connection(
      () => commitsOf(pull),
      (sha) => ({ commit: commitView(repo, sha) }),
    ),
    reviews: connection(
      ({ states }) =>
        pull.reviews
          .filter((review) => review.state !== 'PENDING' || review.author === token.actor)
          .filter((review) => !states || states.includes(review.state)),
      reviewView,
    ),
    reviewThreads: connection(pull.threads, lineThreadView),
    closingIssuesReferences: connection(() => issuesClosedBy(pull), itemView),
  };
}

export function itemView(item, token) {
  demandOn(token, item, 'read');
  const { repo } = item;
  return {
    ...authoredView(repo, item, token),
    number: item.number,
    title: item.title,
    state: stateOf(item),
    closed: item.state === 'closed',
    closedAt: item.closedAt,
    updatedAt: () => updatedAt(item),
    locked: false,
    milestone: null,
    repository: () => repositoryView(repo, token),
    labels: connection(item.labels, labelView),
    assignees: connection(item.assignees, (account) => actorView(repo.site, account)),
    assignedActors: connection(item.assignees, (account) => actorView(repo.site, account)),
    comments: connection(item.comments, commentView),
    reactions: reactionsOf(repo.site, item),
    timelineItems: connection(
      ({ itemTypes }) =>
        item.timeline.filter(
          ({ type }) => !itemTypes || itemTypes.includes(type.replace(/\B[A-Z]/g, '_$&').toUpperCase()),
        ),
      (event) => ({
        ...identity(event),
        actor: actorView(repo.site, event.actor),
        label: labelView(event.label),
        previousTitle: event.previousTitle,
      }),
    ),
    userContentEdits: connection(item.versions ?? [], (version) => ({ deletedAt: null, ...version })),
    projectItems: projectItemsOf(item),
    ...(item.type === 'Issue' ? issueFields(item, token) : pullFields(item, token)),
  };
}
