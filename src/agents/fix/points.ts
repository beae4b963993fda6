import { atLeast } from '../../domain/access.js';
import { mapInTurns } from '../../domain/in-turns.js';
import { LIMITS } from '../../domain/limits.js';
import { includesName } from '../../domain/names.js';
import type { Authored, CiRun, LineThread, Pull, Review, Thread } from '../../domain/thread.js';
import { currentText, findingIdOf, writingAgentOf } from '../../state/markers.js';
import { codeBlock, inlineCode, oneLine } from '../../text/markdown.js';
import { readReviewMemory, type Finding } from '../review/memory.js';
import { findingThreads } from '../review/threads.js';
import { authorOf, commentSections, quoted, quotedMarkdown } from '../staging.js';
import type { StepContext } from '../steps.js';

/** One piece of feedback, which the agent answers by its id. */
export interface Point {
  id: string;
  title: string;
  /** For the summary, in place of a title that a push would change. */
  link?: string;
  /** For the agent to read. */
  text: string[];
  /** Where the answer is posted. */
  threadId?: string | undefined;
  resolved?: boolean | undefined;
}

/** Opens the reply with which a round resolves a thread. */
export const FIXED = 'Fixed';

export type Trusts = (written: Authored) => boolean;

/** Whose words may steer an agent that pushes: ours, a trusted bot's, and those of people with write access. */
export async function whoIsTrusted(
  { forge, config, request }: StepContext,
  pull: Pull,
  comments: Authored[] = [],
): Promise<Trusts> {
  const written = [
    ...pull.reviews,
    ...pull.lineThreads.flatMap((line) => line.comments),
    ...comments.toReversed(),
  ];
  // Each costs a request, so a crowd must not use up the job's. Those whom the forge calls outsiders come last.
  const authors = written
    .filter(({ author, ours }) => !ours && !author.bot)
    .sort((one, other) => rank(one) - rank(other));
  function rank({ author, standing }: Authored): number {
    return author.login === request.actor.login ? 0 : 1 + Number(standing === 'outsider');
  }
  const people = [...new Set(authors.map(({ author }) => author.login))].slice(0, LIMITS.fixAuthors);
  const access = await mapInTurns(people, (login) => forge.access(login));
  const writers = people.filter((_, index) => atLeast(access[index] ?? 'none', 'write'));
  // Route has accepted the reviewer whose change request started this run.
  const bots = [
    ...config.trusted_bots,
    ...(request.cause === 'changes-requested' ? [request.actor.login] : []),
  ];
  return ({ author, ours }) => ours || includesName(author.bot ? bots : writers, author.login);
}

/** Review's findings, line threads and change requests, resolved ones included. */
export function reviewPoints(thread: Thread, pull: Pull, trusts: Trusts): Point[] {
  const memory = readReviewMemory(thread);
  const findingOf = ({ comments: [first] }: LineThread) => first && findingIdOf(first);
  const findings = (memory?.findings ?? []).map((finding) => {
    const line = pull.lineThreads.findLast((each) => findingOf(each) === finding.id);
    // A review of this head outranks an earlier round's claim, though not a person who resolved the thread.
    const standsAgain = memory?.head === pull.headSha && isCalledFixed(line);
    return { ...findingPoint(finding, line, trusts), resolved: line?.resolved && !standsAgain };
  });
  const reviewed = new Set(findingThreads(pull).values());
  // A finding that the last review no longer makes is settled, unless a maintainer has taken it up.
  const isOwnSubject = (line: LineThread) =>
    !findings.some(({ threadId }) => threadId === line.id) &&
    line.comments.some(
      (comment) =>
        trusts(comment) &&
        (!comment.ours || (comment === line.comments[0] && (!memory || !reviewed.has(line)))),
    );
  const threads = pull.lineThreads.filter(isOwnSubject).map((line) => threadPoint(line, trusts));
  const requests = standingRequests(pull.reviews).filter(
    (review) => trusts(review) && !(review.ours && memory && customAgentOf(review) === undefined),
  );
  return [...findings, ...threads, ...requests.map(requestPoint)];
}

export function checkPoint(run: CiRun, logs: { job: string; tail: string }[]): Point {
  return {
    id: `check-${run.id}`,
    title: `The failing check ${inlineCode(oneLine(run.name, 100))}`,
    text: [run.url, ...logs.map(({ job, tail }) => `### ${oneLine(job, 200)}\n\n${quoted(tail)}`)],
  };
}

function findingPoint(finding: Finding, line: LineThread | undefined, trusts: Trusts): Point {
  const { id, severity, category, description, remediation } = finding;
  return {
    id,
    title: `${oneLine(finding.title ?? description, 100)} (${place(finding.file, finding.line)})`,
    text: [
      `Found by the review agent. Severity: ${severity}. Category: ${oneLine(category, 60)}.`,
      finding.quote && codeBlock(finding.quote),
      quoted(description),
      remediation ? `Suggested:\n\n${quoted(remediation)}` : '',
      ...commentSections(line?.comments.slice(1).filter(trusts) ?? []),
    ],
    threadId: line?.id,
  };
}

function isCalledFixed(line: LineThread | undefined): boolean {
  const replies = line?.comments.filter(({ ours }) => ours) ?? [];
  return replies.some((reply) => currentText(reply).trim().startsWith(`**${FIXED}.**`));
}

function threadPoint({ id, path, line, resolved, comments }: LineThread, trusts: Trusts): Point {
  return {
    id: `thread-${comments[0]?.id ?? 0}`,
    title: `The thread on ${place(path, line)}`,
    link: `The [thread](${comments[0]?.url ?? ''}) on ${inlineCode(path)}`,
    text: commentSections(comments.filter(trusts)),
    threadId: id,
    resolved,
  };
}

/** Each reviewer's last verdict, where that asks for changes. */
function standingRequests(reviews: Review[]): Review[] {
  const verdicts = reviews.filter(({ state }) => state !== 'commented');
  const latest = new Map(verdicts.map((review) => [customAgentOf(review) ?? review.author.login, review]));
  return [...latest.values()].filter(
    (review) => review.state === 'changes_requested' && currentText(review).trim(),
  );
}

/** Users' agents review as the same identity as the built-in one. */
function customAgentOf(review: Review): string | undefined {
  const agent = writingAgentOf(review);
  return agent === 'review' ? undefined : agent;
}

function requestPoint(review: Review): Point {
  return {
    id: `review-${customAgentOf(review) ?? review.author.login.replace('[bot]', '-bot')}`,
    title: `The change request of ${inlineCode(authorOf(review))}`,
    text: [quotedMarkdown(currentText(review))],
  };
}

function place(path: string, line: number | undefined): string {
  return inlineCode(line ? `${path}:${line}` : path);
}
