import type { ForkHead } from '../../domain/event.js';
import { includesName, sameName } from '../../domain/names.js';
import type { Listing } from '../../domain/thread.js';
import type { Backlog, Subject } from '../forge.js';
import type { Client } from './client.js';
import {
  nodesOf,
  toAuthored,
  toListing,
  toOpenPulls,
  toSubject,
  type IssueNode,
  type List,
  type PullNode,
} from './graphql/nodes.js';
import * as queries from './graphql/queries.js';
import { jobViewer } from './people.js';
import { read, type Session } from './session.js';

/** GitHub's search refuses more than five operators or 256 characters of terms. */
const MOST_WORDS = 6;
const LONGEST_WORD = 36;

export async function subject(session: Session, number: number): Promise<Subject> {
  const { repository, self } = await read<{ repository: { issueOrPullRequest: IssueNode | PullNode } }>(
    session,
    queries.SUBJECT,
    { variables: { number } },
  );
  return toSubject(repository.issueOrPullRequest, self);
}

export async function closingPulls(session: Session, number: number): Promise<Listing[]> {
  const { repository, self } = await read<{
    repository: { issue: { closedByPullRequestsReferences: List<PullNode> | null } };
  }>(session, queries.CLOSING_PULLS, { variables: { number } });
  return toOpenPulls(repository.issue.closedByPullRequestsReferences, self);
}

export async function openPullOn(session: Session, branch: string): Promise<Subject | undefined> {
  const { repository, self } = await read<{ repository: { pullRequests: List<PullNode> } }>(
    session,
    queries.PULLS_ON_BRANCH,
    { variables: { branch } },
  );
  // Anyone can give a branch in their fork the same name.
  return nodesOf(repository.pullRequests)
    .map((node) => toSubject(node, self))
    .find(({ pull }) => !pull?.fork);
}

export async function forkPull(
  session: Session,
  { owner, branch, sha }: ForkHead,
): Promise<Subject | undefined> {
  const pulls = await session.job.rest('GET /repos/{owner}/{repo}/pulls', {
    head: `${owner}:${branch}`,
    state: 'open',
  });
  const pull = pulls.find(({ head }) => head.sha === sha);
  return pull && subject(session, pull.number);
}

export async function backlog(session: Session, words: string[], repo: string): Promise<Backlog> {
  const terms = searchTerms(words);
  const { repository, search, self } = await read<{
    repository: { issues: List<IssueNode> };
    search?: List<IssueNode | PullNode>;
  }>(session, queries.BACKLOG, {
    client: readerOf(session, repo),
    variables: { search: `repo:${repo} in:title,body ${terms.join(' OR ')}`, searching: terms.length > 0 },
  });
  return {
    recent: nodesOf(repository.issues).map((node) => toListing(node, self)),
    // GitHub's newer search syntax ends a `repo:` at the first OR.
    similar: nodesOf(search)
      .map((node) => toListing(node, self))
      .filter((hit) => sameName(hit.repo, repo)),
  };
}

/** Quoted, and rid of all punctuation, so that no word can act as a qualifier or an operator. */
function searchTerms(words: string[]): string[] {
  const plain = words.map((word) => word.replace(/[^\p{L}\p{M}\p{N}_.-]+/gu, ' ').trim());
  return [...new Set(plain)]
    .filter((word) => word && word.length <= LONGEST_WORD)
    .slice(0, MOST_WORDS)
    .map((word) => `"${word}"`);
}

export async function filedIssues(session: Session, repo: string): Promise<Listing[]> {
  const self = (await session.identity.logins()) ?? [(await jobViewer(session)).login];
  const issues = await readerOf(session, repo).rest('GET /repos/{owner}/{repo}/issues', {
    creator: self.length === 1 ? self[0] : await filingBot(session, self),
    state: 'all',
    sort: 'created',
    direction: 'desc',
    per_page: 100,
  });
  return issues
    .filter((issue) => !issue.pull_request)
    .map(({ number, html_url: url, title, body, state, user, labels, closed_at }): Listing => {
      const written = { body: body ?? '', author: user && { __typename: user.type, login: user.login } };
      return {
        ...toAuthored(written, self),
        repo,
        number,
        url,
        kind: 'issue',
        state: state === 'open' ? 'open' : 'closed',
        title,
        body: written.body,
        labels: labels.map((label) => (typeof label === 'string' ? label : (label.name ?? ''))),
        closedAt: closed_at ?? undefined,
      };
    })
    .filter(({ ours }) => ours);
}

/** The list takes one creator, and only the mint's token can say which of its bots this role is. */
async function filingBot(session: Session, self: string[]): Promise<string | undefined> {
  const { viewer } = await read(session, queries.WHO_AM_I, { client: session.role, variables: {} });
  return includesName(self, viewer.login) ? viewer.login : undefined;
}

function readerOf(session: Session, repo: string): Client {
  return sameName(repo, session.job.repo) ? session.job : session.elsewhere(repo);
}
