import { LIMITS } from '../../../domain/limits.js';
import { includesName } from '../../../domain/names.js';
import type { Repository } from '../../../domain/thread.js';
import type { BoardIssue, BoardPull, BoardQuery, BoardThreads } from '../../board.js';
import { ForgeError } from '../../forge.js';
import type { Client } from '../client.js';
import * as nodes from '../graphql/nodes.js';
import { readOn, wholeList } from '../graphql/paging.js';
import { MORE_COMMENTS } from '../graphql/queries.js';
import { read, type Session } from '../session.js';
import { toRepository, type RepositoryNode } from '../threads.js';
import { boardQuery, furtherPage, OPEN_PULLS, pullsQuery, type ListName } from './queries.js';

type Talk = { number: number; comments?: nodes.Page<nodes.CommentNode> };
type IssueNode = nodes.IssueNode &
  Talk & { createdAt: string; updatedAt: string; stateReason: string | null };
type PullNode = nodes.PullNode &
  Talk & {
    isDraft: boolean;
    mergeable: string;
    mergeStateStatus: string;
    isInMergeQueue: boolean;
    files: nodes.Page<{ path: string }> | null;
  };
type About = RepositoryNode & { main: { target: { oid: string } } };
type Lists = Record<'open' | 'done' | 'held' | 'gaps', nodes.Page<IssueNode>> &
  Record<'pulls' | 'listed' | 'ended', nodes.Page<PullNode>>;

interface Reader {
  client: Client;
  self: string[];
  repository: Repository;
}

const REASONS: Record<string, BoardIssue['reason']> = {
  NOT_PLANNED: 'declined',
  DUPLICATE: 'declined',
  REOPENED: 'reopened',
};
const MERGE_STATES: Record<string, BoardPull['merge'] | undefined> = {
  CLEAN: 'clean',
  HAS_HOOKS: 'clean',
  UNSTABLE: 'clean',
  BEHIND: 'behind',
  UNKNOWN: 'unknown',
};

export async function boardThreads(session: Session, { labels, since }: BoardQuery): Promise<BoardThreads> {
  const client = session.job;
  const { repository: data, self } = await read<{ repository: About & Lists }>(session, boardQuery(labels), {
    variables: {},
  });
  const reader = { client, self, repository: await toRepository(client, data) };

  function whole<Node>(
    name: ListName,
    first: nodes.Page<Node>,
    isLast: (node: Node) => boolean = () => false,
  ) {
    return readOn(client, first, {
      more: furtherPage(labels, name),
      isEnough(all) {
        if (all.slice(-1).some(isLast)) return true;
        if (all.length >= LIMITS.boardItems) throw tooLong(client);
        return false;
      },
    });
  }
  const toIssues = (list: IssueNode[]) => Promise.all(list.map((node) => toIssue(node, reader)));

  const open = await toIssues(await whole('open', data.open));
  const horizon = since(open);
  const closed = await toIssues([
    ...(await whole('gaps', data.gaps)),
    ...(await whole('held', data.held)),
    ...(await whole('done', data.done, ({ updatedAt }) => !horizon || updatedAt < horizon)),
  ]);
  const listed = [...(await whole('listed', data.listed)), ...nodes.nodesOf(data.ended)];
  return {
    repository: reader.repository,
    main: data.main.target.oid,
    issues: [...new Map([...closed, ...open].map((issue) => [issue.number, issue])).values()],
    pulls: await Promise.all((await whole('pulls', data.pulls)).map((node) => toPull(node, reader))),
    listed: listed.map((node) => nodes.toSubject(node, self)),
  };
}

export async function boardPulls(session: Session, numbers: number[]) {
  const client = session.job;
  const { repository, self } = await read<{ repository: About & Record<`pull${number}`, PullNode | null> }>(
    session,
    pullsQuery(numbers),
    { variables: {}, tolerate: ({ type, path }) => type === 'NOT_FOUND' && path?.length === 2 },
  );
  const reader = { client, self, repository: await toRepository(client, repository) };
  const pulls = numbers
    .flatMap((number) => repository[`pull${number}`] ?? [])
    .map((node) => toPull(node, reader));
  return { pulls: await Promise.all(pulls), main: repository.main.target.oid };
}

export async function openPulls(session: Session): Promise<BoardThreads['listed']> {
  const { repository, self } = await read<{ repository: { pullRequests: nodes.List<PullNode> } }>(
    session,
    OPEN_PULLS,
    { variables: {} },
  );
  return nodes.nodesOf(repository.pullRequests).map((node) => nodes.toSubject(node, self));
}

function tooLong({ repo }: Client): ForgeError {
  return new ForgeError(
    'rejected',
    `The scheduler reads at most ${LIMITS.boardItems} issues or pull requests of one kind, and ${repo} has more.`,
    'Close those that are stale.',
  );
}

function editorOf({ author, editor }: nodes.CommentNode | IssueNode, self: string[]): string | undefined {
  return editor && includesName(self, nodes.toActor(author).login) ? nodes.toActor(editor).login : undefined;
}

async function toThread(node: IssueNode | PullNode, { client, self, repository }: Reader) {
  const { comments: first, number } = node;
  const all = first ? await wholeList(client, first, MORE_COMMENTS, { number }) : [];
  const comments = all.map((comment) => ({
    ...nodes.toComment(comment, self),
    editor: editorOf(comment, self),
  }));
  return { ...nodes.toListing(node, self), repository, comments, assignees: [], closedBy: [] };
}

async function toIssue(node: IssueNode, reader: Reader): Promise<BoardIssue> {
  return {
    ...(await toThread(node, reader)),
    pull: undefined,
    createdAt: node.createdAt,
    reason: REASONS[node.stateReason ?? ''],
    editor: editorOf(node, reader.self),
  };
}

async function toPull(node: PullNode, reader: Reader): Promise<BoardPull> {
  const { files, isInMergeQueue, mergeable, mergeStateStatus } = node;
  const state = mergeable === 'CONFLICTING' ? 'conflict' : (MERGE_STATES[mergeStateStatus] ?? 'blocked');
  return {
    ...(await toThread(node, reader)),
    pull: { ...nodes.toBranches(node), draft: node.isDraft, reviews: [], lineThreads: [], closes: [] },
    merge: isInMergeQueue ? 'queued' : state,
    files: files && !files.pageInfo.hasNextPage ? nodes.nodesOf(files).map(({ path }) => path) : undefined,
  };
}
