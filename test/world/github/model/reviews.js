import { pullShape, reviewCommentShape, reviewShape } from '../shapes/threads.js';
import { changedFiles, hunkAt } from './diffs.js';
import { emit } from './events.js';
import { checkLength, checkPresent, Refusal, unprocessable } from './refusal.js';
import { resolveCommit } from './repos.js';
import { ACTIONS_BOT } from './site.js';

const STATES = { APPROVE: 'APPROVED', REQUEST_CHANGES: 'CHANGES_REQUESTED', COMMENT: 'COMMENTED' };

function checkVerdict(pull, author, { event, body, comments }) {
  if (event === 'APPROVE' && author.login === ACTIONS_BOT && !pull.repo.actionsMayOpenPulls)
    throw unprocessable('GitHub Actions is not permitted to approve pull requests.');
  if (author === pull.author && event === 'APPROVE')
    throw unprocessable('Review Can not approve your own pull request');
  if (author === pull.author && event === 'REQUEST_CHANGES')
    throw unprocessable('Review Can not request changes on your own pull request');
  if (event && event !== 'APPROVE' && !body.trim() && comments.length === 0)
    throw unprocessable('Review You need to leave a comment indicating the requested changes.');
  checkLength('PullRequestReview', 'body', body);
}

function checkPosition(pull, sha, { path, line, side = 'RIGHT', start_line: start = line, body }) {
  checkPresent('PullRequestReviewComment', 'body', body);
  checkLength('PullRequestReviewComment', 'body', body);
  const file = changedFiles(pull, sha).find((each) => each.path === path);
  if (!file) throw unprocessable('Path could not be resolved');
  const hunk = hunkAt(pull, sha, file, { side, line });
  if (!hunk) throw unprocessable('Line could not be resolved');
  if (start < hunk[0] || start > line)
    throw unprocessable('Pull request review thread start line must be part of the same hunk as the line.');
}

function createReview(pull, fields) {
  const review = pull.repo.site.create('PullRequestReview', { pull, ...fields });
  review.url = `${pull.url}#pullrequestreview-${review.id}`;
  pull.reviews.push(review);
  return review;
}

function emitReview(review, actor, action) {
  const shape = { ...reviewShape(review), state: review.state.toLowerCase() };
  const payload = { action, review: shape, pull_request: pullShape(review.pull) };
  emit(review.pull.repo, actor, 'pull_request_review', payload);
}

function addToThread(thread, review, body) {
  const { pull, author } = review;
  const comment = pull.repo.site.create('PullRequestReviewComment', { thread, review, author, body });
  comment.url = `${pull.url}#discussion_r${comment.id}`;
  thread.comments.push(comment);
  const payload = { action: 'created', comment: reviewCommentShape(comment), pull_request: pullShape(pull) };
  emit(pull.repo, author, 'pull_request_review_comment', payload);
  return comment;
}

/** One bad position refuses the whole review. Without `event` it stays pending. */
export function submitReview(pull, author, { event, body = '', comments = [], commit_id = pull.headSha }) {
  const sha = resolveCommit(pull.repo, commit_id);
  if (!sha) throw unprocessable('The commitOID is not part of the pull request');
  checkVerdict(pull, author, { event, body, comments });
  for (const comment of comments) checkPosition(pull, sha, comment);
  const review = createReview(pull, { author, body, sha, state: STATES[event] ?? 'PENDING' });
  if (event) emitReview(review, author, 'submitted');
  for (const { path, line, side = 'RIGHT', body: text } of comments) {
    const thread = pull.repo.site.create('PullRequestReviewThread', {
      pull,
      path,
      line,
      side,
      sha,
      comments: [],
    });
    pull.threads.push(thread);
    addToThread(thread, review, text);
  }
  return review;
}

/** GitHub wraps each reply in an empty review of its own. */
export function reply(thread, author, body) {
  checkPresent('PullRequestReviewComment', 'body', body);
  checkLength('PullRequestReviewComment', 'body', body);
  const review = createReview(thread.pull, {
    author,
    body: '',
    sha: thread.pull.headSha,
    state: 'COMMENTED',
  });
  emitReview(review, author, 'submitted');
  return addToThread(thread, review, body);
}

export function dismissReview(review, actor, message) {
  if (!['APPROVED', 'CHANGES_REQUESTED'].includes(review.state))
    throw new Refusal(422, `Can not dismiss a ${review.state.toLowerCase()} pull request review`);
  checkPresent('PullRequestReview', 'message', message);
  review.state = 'DISMISSED';
  emitReview(review, actor, 'dismissed');
}
