import { FullsendError } from '../../domain/errors.js';
import type { RunRequest } from '../../domain/request.js';
import type { Comment } from '../../domain/thread.js';
import type { TrustedFiles } from '../../forge/forge.js';
import type { Happening } from '../../forge/jira/activity.js';
import type { Issue } from '../../forge/jira/issues.js';
import { commandOf } from '../../route/command.js';
import { decide } from '../../route/decide.js';
import { fetchFacts, type FactSources } from '../../route/fetch-facts.js';
import { screen } from '../../route/screen.js';
import { agentOfStatus, markerWord } from '../../state/markers.js';
import { readState } from '../../state/state.js';
import type { Log } from '../../text/log.js';
import type { Tracker } from '../../tracker/open.js';

/** A run that something on an issue calls for. */
export interface Start extends Happening {
  issue: Issue;
  run: RunRequest;
}

export interface Judge extends Omit<FactSources, 'forge'> {
  repo: string;
  trusted: TrustedFiles;
  tracker: Tracker;
  log: Log;
}

/** Asks Route's own rules about each happening. It throws if somebody's role cannot be read. */
export async function startsFor(issue: Issue, happenings: Happening[], judge: Judge): Promise<Start[]> {
  const { repo, trusted, tracker, log } = judge;
  const forge = {
    repo,
    access: tracker.access,
    trustedFiles: () => Promise.resolve(trusted),
    closingPulls: () => Promise.resolve([]),
    subject: () => Promise.resolve({ ...issue, pull: undefined }),
  };
  const starts: Start[] = [];
  for (const happening of happenings) {
    const { event } = happening;
    if (screen(event) || !(await tracker.counts(event))) continue;
    const { runs, verdicts } = decide(event, (await fetchFacts(event, { ...judge, forge })).facts);
    const unknown = verdicts.find(({ failed, by }) => failed && by === 'access');
    if (unknown) throw new FullsendError(unknown.reason, 'The next poll looks again.');
    for (const { agent, reason } of verdicts.filter(({ failed }) => failed))
      log.warn(`${issue.key}: ${agent} does not start. ${reason}`);
    if (runs.length === 0 && commandOf(event)) {
      const why = verdicts.find(({ by }) => by === 'access' || by === 'config')?.reason;
      log.info(`${issue.key}: a command starts nothing. ${why ?? 'No agent answers to it on an issue.'}`);
    }
    starts.push(...runs.map((run) => ({ ...happening, issue, run })));
  }
  // An agent reads the issue as it is now, so only a command is worth a run beside a later one.
  return starts.filter(
    (start) =>
      start.run.cause === 'command' || start === starts.findLast(({ run }) => run.agent === start.run.agent),
  );
}

export function isAnswered({ key, run }: Start, comments: Comment[]): boolean {
  return readState({ comments }, run.agent).handoffs?.includes(key) ?? false;
}

/** Whether the agent has shown itself since: the only confirmation that a record in a file ever gets. */
export function hasBegun({ at, run }: Start, comments: Comment[]): boolean {
  return comments.some(
    (comment) => comment.createdAt >= at && agentOfStatus(comment) === markerWord(run.agent),
  );
}
