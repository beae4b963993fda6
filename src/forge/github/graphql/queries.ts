import type { Operation } from '../client.js';
import {
  ABOUT_REPOSITORY,
  CLOSED,
  CLOSED_BY,
  CLOSERS,
  EITHER,
  FILE,
  ISSUE,
  ISSUE_REVISED,
  ISSUE_THREAD,
  NODES,
  page,
  PULL,
  PULL_THREAD,
  recent,
  REPOSITORY,
  REVISED,
  VIEWER,
} from './fragments.js';

const REPO = '$owner: String!, $name: String!';
const NUMBERED = `${REPO}, $number: Int!`;
const AFTER = 'after: $after';
const CHANGED = `recentIssues: ${recent('issues')} recentPulls: ${recent('pullRequests')}`;
const ISSUES = ['issues: read', 'pull-requests: read'];
const EVERYTHING = ['contents: read', ...ISSUES];

export const WHO_AM_I: Operation = { needs: ['contents: read'], text: `query WhoAmI { ${VIEWER} }` };

export const TRUSTED_FILES: Operation = {
  needs: ['contents: read'],
  text: `query TrustedFiles(${REPO}, $folder: String!, $harness: String!, $atRoot: Boolean!) {
    ${VIEWER}
    ${REPOSITORY} { isPrivate defaultBranchRef { name target { oid ... on Commit {
      root: tree @include(if: $atRoot) { entries { ${FILE} } }
      folder: file(path: $folder) @skip(if: $atRoot) { object { ... on Tree { entries { ${FILE} } } } }
      harness: file(path: $harness) { object { ... on Tree { entries { ${FILE} } } } }
      owners: file(path: "OWNERS") { ${FILE} }
      aliases: file(path: "OWNERS_ALIASES") { ${FILE} }
    } } } }
  }`,
};

export const SUBJECT: Operation = {
  needs: ISSUES,
  text: `query Subject(${NUMBERED}) { ${VIEWER} ${REPOSITORY} { issueOrPullRequest(number: $number) { ${EITHER} } } }`,
};

export const CLOSING_PULLS: Operation = {
  needs: ISSUES,
  text: `query ClosingPulls(${NUMBERED}) { ${VIEWER} ${REPOSITORY} { issue(number: $number) { ${CLOSED_BY} } } }`,
};

export const PULLS_ON_BRANCH: Operation = {
  needs: ['pull-requests: read'],
  text: `query PullsOnBranch(${REPO}, $branch: String!) {
    ${VIEWER}
    ${REPOSITORY} { pullRequests(headRefName: $branch, states: [OPEN], first: 100) { nodes { ${PULL} } } }
  }`,
};

export const BACKLOG: Operation = {
  needs: ISSUES,
  text: `query Backlog(${REPO}, $search: String!, $searching: Boolean!) {
    ${VIEWER}
    ${REPOSITORY} { issues(first: 50, orderBy: { field: CREATED_AT, direction: DESC }) { nodes { ${ISSUE} ${REVISED} closedAt } } }
    search(query: $search, type: ISSUE, first: 20) @include(if: $searching) {
      nodes { ... on Issue { ${ISSUE} ${REVISED} closedAt } ... on PullRequest { ${PULL} ${REVISED} closedAt } }
    }
  }`,
};

export const THREAD: Operation = {
  needs: EVERYTHING,
  text: `query Thread(${NUMBERED}) {
    ${VIEWER}
    ${REPOSITORY} {
      ${ABOUT_REPOSITORY}
      issueOrPullRequest(number: $number) { ... on Issue { ${ISSUE_THREAD} ${ISSUE_REVISED} } ... on PullRequest { ${PULL_THREAD} } }
    }
  }`,
};

export const SURROUNDINGS: Operation = {
  needs: EVERYTHING,
  text: `query Surroundings(${NUMBERED}, $since: DateTime!) {
    ${VIEWER}
    ${REPOSITORY} {
      ${ABOUT_REPOSITORY}
      issueOrPullRequest(number: $number) {
        ... on Issue { ${ISSUE_THREAD} ${ISSUE_REVISED} ${CLOSERS} }
        ... on PullRequest { ${PULL_THREAD} ${CLOSED} }
      }
      ${CHANGED}
    }
  }`,
};

const EDITS = 'userContentEdits(first: 100) { nodes { editedAt deletedAt diff } }';

export const DESCRIPTIONS: Operation = {
  needs: ISSUES,
  text: `query Descriptions(${NUMBERED}) { ${REPOSITORY} {
    issueOrPullRequest(number: $number) { ... on Issue { ${EDITS} } ... on PullRequest { ${EDITS} } }
  } }`,
};

export const RECENT: Operation = {
  needs: ISSUES,
  text: `query Recent(${REPO}, $since: DateTime!) { ${VIEWER} ${REPOSITORY} { ${CHANGED} } }`,
};

export const OPEN_ISSUES: Operation = {
  needs: EVERYTHING,
  text: `query OpenIssues(${REPO}, $first: Int!, $after: String) {
    ${VIEWER}
    ${REPOSITORY} {
      ${ABOUT_REPOSITORY}
      issues(first: $first, ${AFTER}, states: [OPEN], orderBy: { field: CREATED_AT, direction: ASC }) {
        pageInfo { hasNextPage endCursor }
        nodes { ${ISSUE_THREAD} }
      }
    }
  }`,
};

// Each further page of a list comes back as `holder.list`, under `repository` where it is found by number.

export const MORE_LABELS: Operation = {
  needs: ISSUES,
  text: `query MoreLabels(${REPO}, $after: String!) {
    holder: ${REPOSITORY} { list: ${page('labels', NODES.labels, AFTER)} }
  }`,
};

export const MORE_RECENT_ISSUES: Operation = {
  needs: ISSUES,
  text: `query MoreRecentIssues(${REPO}, $since: DateTime!, $after: String!) {
    holder: ${REPOSITORY} { list: ${recent('issues', AFTER)} }
  }`,
};

export const MORE_RECENT_PULLS: Operation = {
  needs: ISSUES,
  text: `query MoreRecentPulls(${REPO}, $after: String!) {
    holder: ${REPOSITORY} { list: ${recent('pullRequests', AFTER)} }
  }`,
};

/** Newest change first. */
export function discussions(field: 'issues' | 'pullRequests'): Operation {
  return {
    needs: ISSUES,
    text: `query Discussions(${REPO}, $after: String) {
    ${VIEWER}
    ${REPOSITORY} {
      list: ${field}(first: 50, ${AFTER}, orderBy: { field: UPDATED_AT, direction: DESC }) {
        pageInfo { hasNextPage endCursor }
        nodes { ${field === 'issues' ? ISSUE : PULL} updatedAt ${page('comments', NODES.comments)} }
      }
    }
  }`,
  };
}

export const MORE_COMMENTS: Operation = {
  needs: ISSUES,
  text: `query MoreComments(${NUMBERED}, $after: String!) { ${REPOSITORY} { holder: issueOrPullRequest(number: $number) {
    ... on Issue { list: ${page('comments', NODES.comments, AFTER)} }
    ... on PullRequest { list: ${page('comments', NODES.comments, AFTER)} }
  } } }`,
};

export const MORE_REVIEWS: Operation = {
  needs: EVERYTHING,
  text: `query MoreReviews(${NUMBERED}, $after: String!) {
    ${REPOSITORY} { holder: pullRequest(number: $number) { list: ${page('reviews', NODES.reviews, AFTER)} } }
  }`,
};

export const MORE_LINE_THREADS: Operation = {
  needs: ISSUES,
  text: `query MoreLineThreads(${NUMBERED}, $after: String!) {
    ${REPOSITORY} { holder: pullRequest(number: $number) { list: ${page('reviewThreads', NODES.reviewThreads, AFTER)} } }
  }`,
};

export const MORE_REPLIES: Operation = {
  needs: ISSUES,
  text: `query MoreReplies($id: ID!, $after: String!) {
    holder: node(id: $id) { ... on PullRequestReviewThread { list: ${page('comments', NODES.comments, AFTER)} } }
  }`,
};

export const MERGE_STATE: Operation = {
  needs: ['pull-requests: read'],
  text: `query MergeState(${NUMBERED}) { ${VIEWER} ${REPOSITORY} {
    autoMergeAllowed squashMergeAllowed mergeCommitAllowed
    pullRequest(number: $number) { id mergeStateStatus isMergeQueueEnabled
      autoMergeRequest { enabledBy { __typename login } } }
  } }`,
};

export const PROJECT_ITEM: Operation = {
  needs: ['organization-projects: write'],
  text: `query ProjectItem(${NUMBERED}, $login: String!, $project: Int!) {
    repositoryOwner(login: $login) { ... on ProjectV2Owner { projectV2(number: $project) {
      id fields(first: 100) { nodes { ... on ProjectV2Field { id name dataType } } }
    } } }
    ${REPOSITORY} { issueOrPullRequest(number: $number) {
      ... on Issue { projectItems(first: 100) { nodes { id project { id } } } }
      ... on PullRequest { projectItems(first: 100) { nodes { id project { id } } } }
    } }
  }`,
};
