import { sameName } from '../../domain/names.js';
import type { Surroundings } from '../forge.js';
import type { Client } from './client.js';
import { nodesOf, toComment, type CommentNode, type List, type Page } from './graphql/nodes.js';
import { readOn, wholeList } from './graphql/paging.js';
import * as queries from './graphql/queries.js';
import { read, type Session } from './session.js';
import { toThread, type ThreadData } from './threads.js';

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
  const { repository, self } = await read<{
    repository: ThreadData & Recent & { issueOrPullRequest: Linked };
  }>(session, queries.SURROUNDINGS, { variables: { since: since.toISOString(), number } });
  const othersIn = (nodes: TalkNode[]) =>
    talksOf(
      job,
      nodes.filter((node) => node.number !== number),
      self,
    );
  const [thread, linked, recent] = await Promise.all([
    toThread(job, repository, self),
    othersIn(linkedTo(repository.issueOrPullRequest)),
    changedSince(job, repository, since).then(othersIn),
  ]);
  return { thread, linked, recent };
}

export async function recentTalk(session: Session, since: Date): Promise<Surroundings['recent']> {
  const { repository, self } = await read<{ repository: Recent }>(session, queries.RECENT, {
    variables: { since: since.toISOString() },
  });
  return talksOf(session.job, await changedSince(session.job, repository, since), self);
}

async function changedSince(client: Client, first: Recent, since: Date): Promise<TalkNode[]> {
  const isRecent = ({ updatedAt }: TalkNode) => new Date(updatedAt) >= since;
  const isEnough = (nodes: TalkNode[]) => !nodes.every(isRecent) || nodes.length >= MOST_RECENT;
  const variables = { since: since.toISOString() };
  const lists = await Promise.all([
    readOn(client, first.recentIssues, { more: queries.MORE_RECENT_ISSUES, variables, isEnough }),
    readOn(client, first.recentPulls, { more: queries.MORE_RECENT_PULLS, isEnough }),
  ]);
  return lists.flat().filter(isRecent);
}

/** Another repository's workflows write under the same login as ours, so only this one's threads count. */
function talksOf(client: Client, nodes: TalkNode[], self: string[]): Promise<Surroundings['linked']> {
  return Promise.all(
    nodes
      .filter((node) => sameName(node.repository.nameWithOwner, client.repo))
      .map(async ({ number, comments: first }) => {
        const comments = await wholeList(client, first, queries.MORE_COMMENTS, { number });
        return { comments: comments.map((comment) => toComment(comment, self)) };
      }),
  );
}

function linkedTo({ closers, closed }: Linked): TalkNode[] {
  return [...nodesOf(closers), ...nodesOf(closed).flatMap((issue) => [issue, ...linkedTo(issue)])];
}
