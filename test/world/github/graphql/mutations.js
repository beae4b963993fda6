import { emitOn } from '../model/events.js';
import { addComment, setState } from '../model/issues.js';
import { enableAutoMerge, mergePull, mergeState, updateBranch } from '../model/pulls.js';
import { Refusal } from '../model/refusal.js';
import { dismissReview, reply } from '../model/reviews.js';
import { demand, demandOn } from '../model/tokens.js';
import { ghMutations } from './gh-mutations.js';
import { projectMutations } from './projects.js';
import { findNode, itemOf, nodeView } from './queries.js';

function threadMutations(site) {
  const writable = (token, id, ...types) => {
    const node = findNode(site, token, id, types);
    demandOn(token, itemOf(node), 'write');
    return node;
  };
  const setResolved =
    (resolved) =>
    ({ threadId }, token) => {
      const thread = writable(token, threadId, 'PullRequestReviewThread');
      // GitHub also wants push access for this, which it does not document.
      demand(token, thread.pull.repo, 'contents:write');
      thread.resolvedBy = resolved ? token.actor : undefined;
      return { thread: nodeView(thread, token) };
    };
  const changePull =
    (change, ...states) =>
    ({ pullRequestId, expectedHeadOid, mergeMethod }, token) => {
      const pull = writable(token, pullRequestId, 'PullRequest');
      demand(token, pull.repo, 'contents:write');
      if ((expectedHeadOid ?? pull.headSha) !== pull.headSha)
        throw new Refusal(422, 'Head branch was modified.');
      if (states.length > 0 && (pull.draft || !states.includes(mergeState(pull))))
        throw new Refusal(422, 'Pull Request is not mergeable');
      change(pull, token.actor, mergeMethod?.toLowerCase());
    };
  return {
    markPullRequestReadyForReview: changePull((pull, actor) => {
      pull.draft = false;
      emitOn(pull, actor, 'ready_for_review');
    }),
    updatePullRequestBranch: changePull(updateBranch, 'BEHIND'),
    enqueuePullRequest: changePull((pull) => (pull.enqueued = true), 'CLEAN'),
    mergePullRequest: changePull(mergePull, 'CLEAN'),
    addComment({ subjectId, body }, token) {
      const comment = addComment(writable(token, subjectId, 'Issue', 'PullRequest'), token.actor, body);
      return { commentEdge: { node: nodeView(comment, token) } };
    },
    closeIssue({ issueId, stateReason }, token) {
      const issue = writable(token, issueId, 'Issue');
      setState(issue, token.actor, 'closed', stateReason?.toLowerCase());
      return { issue: nodeView(issue, token) };
    },
    minimizeComment({ subjectId, classifier }, token) {
      const node = writable(
        token,
        subjectId,
        'IssueComment',
        'PullRequestReview',
        'PullRequestReviewComment',
      );
      node.minimizedReason = classifier.toLowerCase();
      return { minimizedComment: nodeView(node, token) };
    },
    dismissPullRequestReview({ pullRequestReviewId, message }, token) {
      const review = writable(token, pullRequestReviewId, 'PullRequestReview');
      dismissReview(review, token.actor, message);
      return { pullRequestReview: nodeView(review, token) };
    },
    addPullRequestReviewThreadReply({ pullRequestReviewThreadId, body }, token) {
      const thread = writable(token, pullRequestReviewThreadId, 'PullRequestReviewThread');
      return { comment: nodeView(reply(thread, token.actor, body), token) };
    },
    resolveReviewThread: setResolved(true),
    unresolveReviewThread: setResolved(false),
    disablePullRequestAutoMerge({ pullRequestId }, token) {
      const pull = writable(token, pullRequestId, 'PullRequest');
      demand(token, pull.repo, 'contents:write');
      pull.autoMerge = undefined;
      return { pullRequest: nodeView(pull, token) };
    },
    enablePullRequestAutoMerge({ pullRequestId, mergeMethod = 'MERGE' }, token) {
      const pull = writable(token, pullRequestId, 'PullRequest');
      demand(token, pull.repo, 'contents:write');
      enableAutoMerge(pull, token.actor, mergeMethod.toLowerCase());
      return { pullRequest: nodeView(pull, token) };
    },
  };
}

export function mutations(site) {
  const resolvers = Object.entries({
    ...threadMutations(site),
    ...projectMutations(site),
    ...ghMutations(site),
  }).map(([name, mutate]) => [
    name,
    ({ input }, token) => ({ clientMutationId: input.clientMutationId, ...mutate(input, token) }),
  ]);
  return Object.fromEntries(resolvers);
}
