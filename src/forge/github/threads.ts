import type { LineThread, Pull, Repository, Thread } from '../../domain/thread.js';
import type { Client } from './client.js';
import {
  nodesOf,
  toActor,
  toBranches,
  toComment,
  toListing,
  toOpenPulls,
  toReview,
  type ActorNode,
  type CommentNode,
  type IssueNode,
  type List,
  type Page,
  type PullNode,
  type ReviewNode,
} from './graphql/nodes.js';
import { wholeList } from './graphql/paging.js';
import * as queries from './graphql/queries.js';
import { read, type Session } from './session.js';

/** Each issue brings its linked pull requests and their labels, which is what a query is charged for. */
const ISSUES_PER_PAGE = 25;

export interface RepositoryNode {
  isPrivate: boolean;
  defaultBranchRef: { name: string; target: { oid: string } | null } | null;
  labels: Page<{ name: string; description: string | null }>;
}

interface Conversation {
  assignees: List<ActorNode>;
  comments: Page<CommentNode>;
}

interface LineThreadNode {
  id: string;
  path: string;
  line: number | null;
  isResolved: boolean;
  comments: Page<CommentNode>;
}

interface IssueThreadNode extends IssueNode, Conversation {
  closedByPullRequestsReferences: List<PullNode> | null;
}

interface PullThreadNode extends PullNode, Conversation {
  isDraft: boolean;
  reviews: Page<ReviewNode>;
  reviewThreads: Page<LineThreadNode>;
  closingIssuesReferences: List<IssueNode> | null;
}

type ThreadNode = IssueThreadNode | PullThreadNode;

export type ThreadData = RepositoryNode & { issueOrPullRequest: ThreadNode };

export async function thread(session: Session, number: number): Promise<Thread> {
  const { repository, self } = await read<{ repository: ThreadData }>(session, queries.THREAD, {
    variables: { number },
  });
  return toThread(session.job, repository, self);
}

export async function toThread(client: Client, data: ThreadData, self: string[]): Promise<Thread> {
  const [about, conversation] = await Promise.all([
    toRepository(client, data),
    toConversation(client, data.issueOrPullRequest, self),
  ]);
  return { ...conversation, repository: about };
}

export async function* openIssues(session: Session): AsyncGenerator<Thread> {
  let about: Repository | undefined;
  let after: string | null = null;
  do {
    const variables: Record<string, unknown> = { first: ISSUES_PER_PAGE, after };
    const { repository, self } = await read<{
      repository: RepositoryNode & { issues: Page<IssueThreadNode> };
    }>(session, queries.OPEN_ISSUES, { variables });
    about ??= await toRepository(session.job, repository);
    for (const issue of nodesOf(repository.issues))
      yield { ...(await toConversation(session.job, issue, self)), repository: about };
    after = repository.issues.pageInfo.hasNextPage ? repository.issues.pageInfo.endCursor : null;
  } while (after);
}

export async function toRepository(client: Client, node: RepositoryNode): Promise<Repository> {
  const labels = await wholeList(client, node.labels, queries.MORE_LABELS, {});
  return {
    defaultBranch: node.defaultBranchRef?.name ?? '',
    defaultSha: node.defaultBranchRef?.target?.oid,
    isPublic: !node.isPrivate,
    labels: labels.map(({ name, description }) => ({ name, description: description ?? '' })),
  };
}

async function toConversation(
  client: Client,
  node: ThreadNode,
  self: string[],
): Promise<Omit<Thread, 'repository'>> {
  const isPull = 'pullState' in node;
  const [comments, pull] = await Promise.all([
    wholeList(client, node.comments, queries.MORE_COMMENTS, { number: node.number }),
    isPull ? toPull(client, node, self) : undefined,
  ]);
  return {
    ...toListing(node, self),
    assignees: nodesOf(node.assignees).map(toActor),
    comments: comments.map((comment) => toComment(comment, self)),
    closedBy: isPull ? [] : toOpenPulls(node.closedByPullRequestsReferences, self),
    pull,
  };
}

async function toPull(client: Client, node: PullThreadNode, self: string[]): Promise<Pull> {
  const { number } = node;
  const [reviews, lineThreads] = await Promise.all([
    wholeList(client, node.reviews, queries.MORE_REVIEWS, { number }),
    wholeList(client, node.reviewThreads, queries.MORE_LINE_THREADS, { number }),
  ]);
  return {
    ...toBranches(node),
    draft: node.isDraft,
    reviews: reviews.filter(({ state }) => state !== 'PENDING').map((review) => toReview(review, self)),
    lineThreads: await Promise.all(lineThreads.map((lineThread) => toLineThread(client, lineThread, self))),
    closes: nodesOf(node.closingIssuesReferences).map((issue) => toListing(issue, self)),
  };
}

async function toLineThread(client: Client, node: LineThreadNode, self: string[]): Promise<LineThread> {
  const { id, path, line, isResolved } = node;
  const comments = await wholeList(client, node.comments, queries.MORE_REPLIES, { id });
  return {
    id,
    path,
    line: line ?? undefined,
    resolved: isResolved,
    comments: comments.map((comment) => toComment(comment, self)),
  };
}
