import { sameName } from '../../domain/names.js';
import type { Surroundings } from '../forge.js';
import { nodesOf, toComment, type CommentNode, type List, type Page } from './graphql/nodes.js';
import * as queries from './graphql/queries.js';
import { read, type Session } from './session.js';
import { toThread, wholeList, type ThreadData } from './threads.js';

/** Of issues, and of pull requests, that changed in one day. */
const MOST_RECENT = 1000;

interface TalkNode {
  number: number;
  updatedAt: string;
  repository: { nameWithOwner: string };
  comments: Page<CommentNode>;
}

interface Linked {
  closers?: List<TalkNode> | null;
  closed?: List<TalkNode & Linked> | null;
}

interface Recent {
  recentIssues: Page<TalkNode>;
  recentPulls: Page<TalkNode>;
}

export async function surroundings(session: Session, number: number, since: Date): Promise<Surroundings> {
  const { job } = session;
  const variables = { since: since.toISOString() };
  const { repository, self } = await read<{
    repository: ThreadData & Recent & { issueOrPullRequest: Linked };
  }>(session, queries.SURROUNDINGS, { variables: { ...variables, number } });
  const isRecent = ({ updatedAt }: TalkNode) => new Date(updatedAt) >= since;

  async function recentIn(first: Page<TalkNode>, nextPage: (after: unknown) => Promise<FurtherPage>) {
    const nodes = nodesOf(first);
    for (
      let page = first;
      page.pageInfo.hasNextPage && nodes.every(isRecent) && nodes.length < MOST_RECENT;
    ) {
      page = (await nextPage(page.pageInfo.endCursor)).holder.list;
      nodes.push(...nodesOf(page));
    }
    return nodes.filter(isRecent);
  }

  /** Another repository's workflows write under the same login as ours, so only this one's threads count. */
  function talksOf(nodes: TalkNode[]): Promise<Surroundings['linked']> {
    const others = nodes.filter(
      (node) => sameName(node.repository.nameWithOwner, job.repo) && node.number !== number,
    );
    return Promise.all(
      others.map(async (node) => {
        const comments = await wholeList(job, node.comments, queries.MORE_COMMENTS, { number: node.number });
        return { comments: comments.map((comment) => toComment(comment, self)) };
      }),
    );
  }

  const [thread, linked, issues, pulls] = await Promise.all([
    toThread(job, repository, self),
    talksOf(linkedTo(repository.issueOrPullRequest)),
    recentIn(repository.recentIssues, (after) =>
      job.graphql(queries.MORE_RECENT_ISSUES, { ...variables, after }),
    ),
    recentIn(repository.recentPulls, (after) => job.graphql(queries.MORE_RECENT_PULLS, { after })),
  ]);
  return { thread, linked, recent: await talksOf([...issues, ...pulls]) };
}

interface FurtherPage {
  holder: { list: Page<TalkNode> };
}

function linkedTo({ closers, closed }: Linked): TalkNode[] {
  return [...nodesOf(closers), ...nodesOf(closed).flatMap((issue) => [issue, ...linkedTo(issue)])];
}
