import type { Actor } from '../../../domain/access.js';
import { includesName } from '../../../domain/names.js';
import type { Authored, Branches, Comment, Listing, Review, Revision } from '../../../domain/thread.js';
import type { Subject } from '../../forge.js';
import { RENAMES_READ } from './fragments.js';

const INSIDERS = /^(OWNER|MEMBER|COLLABORATOR)$/;

/** An entry is null where the token may not see it. */
export interface List<Node> {
  nodes: (Node | null)[];
}

export interface Page<Node> extends List<Node> {
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

/** Null once the account has been deleted. */
export type ActorNode = { __typename: string; login: string } | null;

interface WrittenNode extends ProvenanceNode {
  body: string;
  author: ActorNode;
}

interface ProvenanceNode {
  editor?: ActorNode;
  lastEditedAt?: string | null;
  authorAssociation?: string;
  publishedAt?: string | null;
  submittedAt?: string | null;
  reviser?: ActorNode;
  revisedAt?: string | null;
  renames?: List<{ createdAt: string; previousTitle: string; actor: ActorNode }>;
}

interface ListingNode extends WrittenNode {
  number: number;
  url: string;
  title: string;
  closedAt?: string | null;
  repository: { nameWithOwner: string };
  labels: List<{ name: string }> | null;
}

export interface IssueNode extends ListingNode {
  issueState: 'OPEN' | 'CLOSED';
}

export interface PullNode extends ListingNode {
  pullState: 'OPEN' | 'CLOSED' | 'MERGED';
  isCrossRepository: boolean;
  headRepository: { nameWithOwner: string } | null;
  headRefName: string;
  headRefOid: string;
  baseRefName: string;
  baseRefOid: string;
}

export interface CommentNode extends WrittenNode {
  fullDatabaseId: string;
  url: string;
  createdAt: string;
}

export interface ReviewNode extends WrittenNode {
  id: string;
  state: Uppercase<Review['state']> | 'PENDING';
  isMinimized: boolean;
  commit: { oid: string } | null;
}

export function nodesOf<Node>(list: List<Node> | null | undefined): Node[] {
  return list?.nodes.filter((node) => node !== null) ?? [];
}

export function toActor(node: ActorNode | undefined): Actor {
  if (!node) return { login: 'ghost', bot: false };
  const bot = node.__typename === 'Bot' || node.login.endsWith('[bot]');
  // GraphQL leaves the suffix off, and a person may hold the bare name.
  return { login: bot ? node.login.replace(/(\[bot\])?$/, '[bot]') : node.login, bot };
}

export function toAuthored(node: WrittenNode, self: string[]): Authored {
  const { author, editor, lastEditedAt, authorAssociation: association } = node;
  const publishedAt = node.submittedAt ?? node.publishedAt;
  const hands = editor || lastEditedAt ? [author, editor] : [author];
  return {
    author: toActor(author),
    ours: hands.every((hand) => includesName(self, toActor(hand).login)),
    ...(association && { standing: INSIDERS.test(association) ? association.toLowerCase() : 'outsider' }),
    ...(publishedAt && { provenance: { publishedAt, revisions: toRevisions(node) } }),
  };
}

function toRevisions({ editor, lastEditedAt, reviser, revisedAt, renames }: ProvenanceNode): Revision[] {
  const titles = nodesOf(renames).map(({ createdAt, previousTitle, actor }, index, all): Revision => {
    // Before a full list there may have been more.
    const before = index === 0 && all.length === RENAMES_READ ? undefined : previousTitle;
    return { field: 'title', at: createdAt, by: toActor(actor), before };
  });
  const at = lastEditedAt ?? revisedAt;
  return at ? [...titles, { field: 'body', at, by: toActor(editor ?? reviser) }] : titles;
}

export function toListing(node: IssueNode | PullNode, self: string[]): Listing {
  const isPull = 'pullState' in node;
  return {
    ...toAuthored(node, self),
    repo: node.repository.nameWithOwner,
    number: node.number,
    url: node.url,
    kind: isPull ? 'pull' : 'issue',
    state: (isPull ? node.pullState : node.issueState).toLowerCase() as Listing['state'],
    title: node.title,
    body: node.body,
    labels: nodesOf(node.labels).map((label) => label.name),
    closedAt: node.closedAt ?? undefined,
  };
}

export function toBranches(node: PullNode): Branches {
  return {
    fork: node.isCrossRepository || !node.headRepository,
    headRepo: node.headRepository?.nameWithOwner,
    headRef: node.headRefName,
    headSha: node.headRefOid,
    baseRef: node.baseRefName,
    baseSha: node.baseRefOid,
  };
}

export function toSubject(node: IssueNode | PullNode, self: string[]): Subject {
  return { ...toListing(node, self), pull: 'pullState' in node ? toBranches(node) : undefined };
}

export function toOpenPulls(list: List<PullNode> | null, self: string[]): (Listing & Branches)[] {
  return nodesOf(list)
    .filter((node) => node.pullState === 'OPEN')
    .map((node) => ({ ...toListing(node, self), ...toBranches(node) }));
}

export function toComment(node: CommentNode, self: string[]): Comment {
  const { url, body, createdAt } = node;
  return { ...toAuthored(node, self), id: Number(node.fullDatabaseId), url, body, createdAt };
}

export function toReview(node: ReviewNode, self: string[]): Review {
  return {
    ...toAuthored(node, self),
    id: node.id,
    state: node.state.toLowerCase() as Review['state'],
    body: node.body,
    sha: node.commit?.oid,
    hidden: node.isMinimized,
  };
}
