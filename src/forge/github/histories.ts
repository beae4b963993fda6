import { randomInt } from 'node:crypto';
import type { Actor } from '../../domain/access.js';
import type { Act, History, PollSource, Unresolved, Wanted } from '../../domain/history.js';
import { ForgeError } from '../forge.js';
import { historiesQuery, HISTORY, moreOf, type ListName } from './graphql/history.js';
import {
  nodesOf,
  toActor,
  toComment,
  toSubject,
  type ActorNode,
  type CommentNode,
  type IssueNode,
  type List,
  type Page,
  type PullNode,
  type ReviewNode,
} from './graphql/nodes.js';
import { wholeList } from './graphql/paging.js';
import { read, type Session } from './session.js';

interface ActNode {
  id: string;
  createdAt: string;
  author: ActorNode;
  editor?: ActorNode;
  lastEditedAt?: string | null;
}

type Remarks = Page<ActNode & CommentNode>;

type HistoryNode = (IssueNode | PullNode) &
  ActNode & {
    updatedAt: string;
    isDraft?: boolean;
    assignees: List<ActorNode>;
    comments: Remarks;
    /** Without a label, it is a change of title. */
    timelineItems: Page<{ id: string; createdAt: string; actor: ActorNode; label?: { name: string } }>;
    reviews?: Page<ActNode & ReviewNode & { submittedAt: string | null }>;
    reviewThreads?: Page<{ id: string; comments: Remarks }>;
  };

interface Answer<Fields> {
  repository: Fields & { databaseId: number };
}

export function pollSource(session: Session): PollSource {
  return {
    list: (wanted) => list(session, wanted),
    async resolve(number) {
      const answer = await read<Answer<{ issueOrPullRequest: HistoryNode }>>(session, HISTORY, {
        variables: { number },
      });
      return toHistory(session, answer.repository.issueOrPullRequest, answer);
    },
  };
}

async function* list(session: Session, wanted: Wanted[]): AsyncGenerator<History | Unresolved> {
  // From either end, so that a limit which always strikes midway does not always hide the same ones.
  const variables: Record<string, unknown> = { direction: randomInt(2) ? 'ASC' : 'DESC' };
  for (const { kind, states, anyLabel } of wanted) {
    const possible = states.filter((state) => kind === 'pull' || state !== 'merged');
    variables[`${kind}States`] = possible.map((state) => state.toUpperCase());
    variables[`${kind}Labels`] = anyLabel;
  }
  for (let kinds = wanted.map(({ kind }) => kind); kinds.length > 0;) {
    const answer = await read<Answer<Record<Wanted['kind'], Page<HistoryNode>>>>(
      session,
      historiesQuery(kinds),
      { variables },
    );
    const { repository } = answer;
    for (const kind of kinds) {
      variables[`${kind}After`] = repository[kind].pageInfo.endCursor;
      for (const node of nodesOf(repository[kind])) {
        yield await toHistory(session, node, answer).catch((error: unknown) => {
          if (error instanceof ForgeError && error.failure !== 'unavailable')
            return { number: node.number, error };
          throw error;
        });
      }
    }
    kinds = kinds.filter((kind) => repository[kind].pageInfo.hasNextPage);
  }
}

async function toHistory(
  { job, serverUrl }: Session,
  node: HistoryNode,
  { repository, self }: Answer<object> & { self: string[] },
): Promise<History> {
  const type = 'pullState' in node ? 'PullRequest' : 'Issue';
  async function whole<Node>(name: ListName, first: Page<Node> | undefined, holder = { type, id: node.id }) {
    return first ? wholeList(job, first, moreOf(holder.type, name), { id: holder.id }) : [];
  }
  const comments = await whole('comments', node.comments);
  const events = await whole('timelineItems', node.timelineItems);
  const reviews = await whole('reviews', node.reviews);
  const lineComments = [];
  for (const { id, comments } of await whole('reviewThreads', node.reviewThreads))
    lineComments.push(...(await whole('comments', comments, { type: 'PullRequestReviewThread', id })));

  const { repo, number, url, kind, state, title, body, author, labels, pull } = toSubject(node, self);
  const remark = (comment: ActNode & CommentNode) => ({ ...toComment(comment, self), ...toAct(comment) });
  return {
    ...{ number, url, kind, state, title, author, labels, pull },
    source: {
      system: 'github',
      host: new URL(serverUrl).host,
      repository: repo,
      repositoryId: String(repository.databaseId),
    },
    sourceId: node.id,
    key: `#${number}`,
    titledBy: living((events.findLast(({ label }) => !label) ?? { actor: node.author }).actor),
    assignees: nodesOf(node.assignees).map((assignee) => toActor(assignee).login),
    draft: node.isDraft ?? false,
    createdAt: node.createdAt,
    updatedAt: node.updatedAt,
    body: { ...toAct(node), body },
    comments: comments.map(remark),
    lineComments: lineComments.map(remark),
    reviews: reviews.flatMap(({ submittedAt, state, ...review }) =>
      submittedAt
        ? {
            ...toAct({ ...review, createdAt: submittedAt }),
            body: review.body,
            state: state.toLowerCase() as History['reviews'][number]['state'],
          }
        : [],
    ),
    labelings: labels.flatMap((label) => {
      const event = events.findLast((each) => each.label?.name === label);
      return event ? { ...toAct({ ...event, author: event.actor }), label } : [];
    }),
  };
}

function toAct({ id, createdAt, author, editor, lastEditedAt }: ActNode): Act {
  return {
    key: id,
    createdAt,
    revisedAt: lastEditedAt ?? createdAt,
    actor: living(lastEditedAt ? editor : author),
  };
}

function living(node: ActorNode | undefined): Actor | undefined {
  return node ? toActor(node) : undefined;
}
