// The selections that `nodes.ts` turns into our own types. A fragment must appear once in a document that
// uses it and never in one that does not, so these are spliced in as text.

export const VIEWER = 'viewer { login databaseId }';
export const REPOSITORY = 'repository(owner: $owner, name: $name)';

export const ACTOR = '{ __typename login }';
export const PAGE = 'pageInfo { hasNextPage endCursor }';
export const WRITTEN = `body author ${ACTOR} editor ${ACTOR} lastEditedAt`;
const PROVENANCE = 'authorAssociation publishedAt';
export const COMMENT = `fullDatabaseId url createdAt ${WRITTEN} ${PROVENANCE}`;

export const RENAMES_READ = 10;
/** For an issue or pull request that an agent is shown. Under other names, since an edit does not make one less ours. */
export const REVISED = `${PROVENANCE} reviser: editor ${ACTOR} revisedAt: lastEditedAt
  renames: timelineItems(last: ${RENAMES_READ}, itemTypes: [RENAMED_TITLE_EVENT]) {
    nodes { ... on RenamedTitleEvent { createdAt previousTitle actor ${ACTOR} } }
  }`;

// GitHub allows an issue 100 labels and 10 assignees, so neither needs a second page.
const LISTING = `number url title body author ${ACTOR} repository { nameWithOwner } labels(first: 100) { nodes { name } }`;
const ASSIGNEES = `assignees(first: 10) { nodes ${ACTOR} }`;

export const ISSUE = `${LISTING} issueState: state`;
export const PULL = `${LISTING} pullState: state
  isCrossRepository headRepository { nameWithOwner } headRefName headRefOid baseRefName baseRefOid`;
export const EITHER = `... on Issue { ${ISSUE} } ... on PullRequest { ${PULL} }`;
export const CLOSED_BY = `closedByPullRequestsReferences(first: 25) { nodes { ${PULL} } }`;
/** Added to `ISSUE_THREAD`, which is also read for whole pages of issues. */
export const ISSUE_REVISED = `${REVISED} closedByPullRequestsReferences(first: 25) { nodes { ${REVISED} } }`;

/** One page of a list. Documents that page declare `$after`; the others pass nothing. */
export function page(field: string, nodes: string, after = ''): string {
  return `${field}(first: 100 ${after}) { ${PAGE} nodes { ${nodes} } }`;
}

export const NODES = {
  labels: 'name description',
  comments: COMMENT,
  reviews: `id state isMinimized commit { oid } ${WRITTEN} ${PROVENANCE} submittedAt`,
  reviewThreads: `id path line isResolved ${page('comments', COMMENT)}`,
};

export const ABOUT_REPOSITORY = `isPrivate defaultBranchRef { name target { oid } } ${page('labels', NODES.labels)}`;
export const ISSUE_THREAD = `${ISSUE} ${ASSIGNEES} ${page('comments', COMMENT)} ${CLOSED_BY}`;
export const PULL_THREAD = `${PULL} ${REVISED} ${ASSIGNEES} isDraft
  ${page('comments', COMMENT)}
  ${page('reviews', NODES.reviews)}
  ${page('reviewThreads', NODES.reviewThreads)}
  closingIssuesReferences(first: 25) { nodes { ${ISSUE} ${REVISED} } }`;

export const FILE = 'name mode type object { ... on Blob { text isTruncated } }';

// Other threads, read for the spend that our comments on them record.
const TALK = `number updatedAt repository { nameWithOwner } ${page('comments', COMMENT)}`;
export const CLOSERS = `closers: closedByPullRequestsReferences(first: 25, includeClosedPrs: true) { nodes { ${TALK} } }`;
export const CLOSED = `closed: closingIssuesReferences(first: 5) { nodes { ${TALK} ${CLOSERS} } }`;

/** Newest change first. Only issues can be filtered by time, so the page of pull requests is kept small. */
export function recent(field: 'issues' | 'pullRequests', after = ''): string {
  const range = field === 'issues' ? 'first: 100, filterBy: { since: $since }' : 'first: 30';
  return `${field}(${range}, orderBy: { field: UPDATED_AT, direction: DESC } ${after}) { ${PAGE} nodes { ${TALK} } }`;
}
