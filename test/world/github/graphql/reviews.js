import { currentLine } from '../model/diffs.js';
import { actorView, authoredView, identity } from './actors.js';
import { connection } from './connection.js';
import { commitView } from './repository.js';

export function reviewView(review, token) {
  const { repo, threads } = review.pull;
  const comments = threads
    .flatMap((thread) => thread.comments)
    .filter((comment) => comment.review === review);
  return {
    ...authoredView(repo, review, token),
    state: review.state,
    submittedAt: review.state === 'PENDING' ? null : review.createdAt,
    commit: commitView(repo, review.sha),
    comments: connection(comments, lineCommentView),
  };
}

function position(thread) {
  return { path: thread.path, line: () => currentLine(thread), originalLine: thread.line };
}

export function lineThreadView(thread) {
  return {
    ...identity(thread),
    ...position(thread),
    diffSide: thread.side,
    isOutdated: () => currentLine(thread) === null,
    isResolved: Boolean(thread.resolvedBy),
    resolvedBy: actorView(thread.pull.repo.site, thread.resolvedBy),
    comments: connection(thread.comments, lineCommentView),
  };
}

export function lineCommentView(comment, token) {
  const { thread, review } = comment;
  return {
    ...authoredView(thread.pull.repo, comment, token),
    ...position(thread),
    pullRequestReview: () => reviewView(review, token),
  };
}
