import type { Block, Effect, LineComment } from '../../domain/effect.js';
import type { LineThread, Pull } from '../../domain/thread.js';
import { findingIdOf } from '../../state/markers.js';
import { findingBlocks, lineCommentBody } from './body.js';
import type { Change } from './change.js';
import type { Judgement } from './verdict.js';

/** A judgement, and the pull request whose line threads are to show it. */
export interface Judged {
  judgement: Judgement;
  pull: Pull;
  change: Change;
  /** Whose findings they are, if not the review agent's. */
  agent?: string;
}

/** Several agents may review as one identity, and each looks after its own threads. */
export function ownedId(id: string, agent: string): string {
  return `${agent}--${id}`;
}

/** The line threads that an agent's findings started, by finding id. */
export function findingThreads(pull: Pull, agent?: string): Map<string, LineThread> {
  return new Map(
    pull.lineThreads.flatMap((thread) => {
      const [first] = thread.comments;
      const id = first && findingIdOf(first);
      return id && /^(.+)--f_/.exec(id)?.[1] === agent ? [[id, thread] as const] : [];
    }),
  );
}

/** For the summary comment. */
export function findingList({ judgement, pull, agent }: Judged): Block[] {
  const threads = findingThreads(pull, agent);
  return judgement.findings.flatMap((finding) => {
    // A thread that is resolved, or whose line is gone, no longer explains a finding that still stands.
    const thread = threads.get(finding.id);
    return findingBlocks(finding, thread ? !thread.resolved && thread.line !== undefined : finding.inDiff);
  });
}

export function lineComments({ judgement, pull, agent }: Judged): LineComment[] {
  const threads = findingThreads(pull, agent);
  return judgement.findings.flatMap((finding) => {
    const { id: findingId, file: path, line, side, inDiff } = finding;
    if (!inDiff || !line || !side || threads.has(findingId)) return [];
    return [{ findingId, path, line, side, body: lineCommentBody(finding) }];
  });
}

/** A finding that was lost, or whose file went unread, is not known to be gone. */
export function settledThreads({ judgement, pull, change, agent }: Judged): Effect[] {
  const standing = new Set([...judgement.findings, ...judgement.lost].map(({ id }) => id));
  // Only the built-in review's findings bring their earlier ids along.
  const unplaced = agent ? judgement.lost.map(({ file }) => file) : [];
  const unread = new Set([...change.overflow.map(({ path }) => path), ...unplaced]);
  return [...findingThreads(pull, agent)]
    .filter(([id, { resolved, path }]) => !resolved && !standing.has(id) && !unread.has(path))
    .map(([, { id: threadId }]) => ({
      kind: 'reply',
      threadId,
      body: [`The review of ${change.head} no longer reports this.`],
      resolve: true,
    }));
}
