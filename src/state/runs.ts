// How each run ended and how long it took, kept in the markers of our own comments.
import type { Spend } from '../domain/budget.js';
import type { Comment, Thread } from '../domain/thread.js';
import { agentOfStatus, markersOf, statusIdOf } from './markers.js';
import { entriesIn, isOver } from './spend.js';
import { agentsWithState, readState } from './state.js';

const PREFIX = 'fullsend:run:v1';
const PATTERN = new RegExp(`^${PREFIX} ([a-z]+) (\\d+)$`);

export interface PastRun {
  id: string;
  agent: string;
  at: string;
  /** A status's result, `running`, or `lost`. */
  result: string;
  seconds: number | undefined;
  /** Zero where it is not known. */
  usd: number;
}

export function runMarker({ result, seconds }: { result: string; seconds: number }): string {
  return `${PREFIX} ${result} ${seconds}`;
}

/** Every run that a thread tells of, once each. One whose publishing was run again ends as it last did. */
export function runsOn(thread: Pick<Thread, 'comments'>, now: Date): PastRun[] {
  const runs = [
    ...thread.comments.flatMap((comment) => runIn(comment, now)),
    ...agentsWithState(thread).flatMap((agent) =>
      (readState(thread, agent).spend ?? []).map((spend) => keptRun(agent, spend)),
    ),
  ];
  const oldestFirst = runs.sort((one, other) => Date.parse(one.at) - Date.parse(other.at));
  return [...new Map(oldestFirst.map((run) => [run.id, run])).values()];
}

function keptRun(agent: string, { id, at, usd, assumed, result = 'lost', seconds }: Spend): PastRun {
  return { id, agent, at, result, seconds, usd: assumed ? 0 : usd };
}

function runIn(comment: Comment, now: Date): PastRun[] {
  const [id, agent] = [statusIdOf(comment), agentOfStatus(comment)];
  if (!id || !agent) return [];
  const markers = markersOf(comment);
  const [spend = { id, at: comment.createdAt, usd: 0, by: '' }] = entriesIn(markers, now);
  const [, result, seconds] = markers.map((marker) => PATTERN.exec(marker)).find(Boolean) ?? [];

  const ending = result
    ? { result, seconds: Number(seconds) }
    : { result: isOver(markers, spend.at, now) ? 'lost' : 'running' };
  return [keptRun(agent.toLowerCase(), { ...spend, ...ending })];
}
