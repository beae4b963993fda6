import { LIMITS } from '../../domain/limits.js';
import { ACTIONS_BOT, roleBots } from '../../domain/role-bots.js';
import { ForgeError, type Discussion } from '../forge.js';
import type { Operation } from './client.js';
import {
  nodesOf,
  toComment,
  toListing,
  type CommentNode,
  type IssueNode,
  type Page,
  type PullNode,
} from './graphql/nodes.js';
import { wholeList } from './graphql/paging.js';
import * as queries from './graphql/queries.js';
import { read, type Session } from './session.js';

type Node = (IssueNode | PullNode) & { updatedAt: string; comments: Page<CommentNode> };

export async function discussions(session: Session, since: Date): Promise<Discussion[]> {
  const lists = [queries.discussions('issues'), queries.discussions('pullRequests')];
  return (await Promise.all(lists.map((query) => changedSince(session, query, since)))).flat();
}

async function changedSince(session: Session, query: Operation, since: Date): Promise<Discussion[]> {
  const found = new Map<number, Discussion>();
  let after: string | null = null;
  while (found.size < LIMITS.reportedThreads) {
    const variables: Record<string, unknown> = { after };
    const { repository, self } = await read<{ repository: { list: Page<Node> } }>(session, query, {
      variables,
    });
    const ours = [...self, ACTIONS_BOT, ...roleBots(session.job.repo.split('/')[0] ?? '')];
    const nodes = nodesOf(repository.list);
    const changed = nodes.filter(({ updatedAt }) => new Date(updatedAt) >= since);
    for (const node of changed) {
      const comments = await wholeList(session.job, node.comments, queries.MORE_COMMENTS, {
        number: node.number,
      });
      found.set(node.number, {
        ...toListing(node, ours),
        comments: comments.map((comment) => toComment(comment, ours)),
      });
    }
    if (changed.length < nodes.length || !repository.list.pageInfo.hasNextPage) return [...found.values()];
    after = repository.list.pageInfo.endCursor;
  }
  throw new ForgeError(
    'rejected',
    `${session.job.repo} has over ${LIMITS.reportedThreads} issues or pull requests that changed in this period.`,
    'Choose a later start.',
  );
}
