// The ledger: what each run cost, kept in the markers of our own comments.
import type { Spend } from '../domain/budget.js';
import type { Thread } from '../domain/thread.js';
import { markersOf, TERMINAL_MARKER } from './markers.js';
import { agentsWithState, readState } from './state.js';

const PREFIX = 'fullsend:spend:v1';
const PATTERN = new RegExp(`^${PREFIX} (\\S+) (\\S+) (\\d+(?:\\.\\d+)?) (\\S+)( cap)?$`);
/** A run that has not reported after this long is taken for lost. */
const LOST_AFTER_MS = 60 * 60_000;
const KEPT_IN_STATE = 50;

export interface Entry extends Spend {
  /** It is queued or at work, and `usd` is its cap. */
  running: boolean;
}

export function spendMarker({ id, at, usd, by, assumed }: Spend): string {
  return `${PREFIX} ${id} ${at} ${usd.toFixed(6)} ${by.replace(/[^\w[\].-]/g, '_')}${assumed ? ' cap' : ''}`;
}

/** A state's list with this run in it. The oldest are added together, so that the sum is never lost. */
export function withSpend(kept: Spend[] | undefined, spend: Spend): Spend[] | undefined {
  if (kept?.some(({ id, assumed }) => id === spend.id && (!assumed || spend.assumed))) return kept;
  const all = [...(kept ?? []).filter(({ id }) => id !== spend.id), spend];
  const [oldest, next, ...rest] = all;
  return oldest && next && all.length > KEPT_IN_STATE
    ? [{ ...next, usd: next.usd + oldest.usd }, ...rest]
    : all;
}

/** Every run that these threads tell of, once each. */
export function ledgerOf(threads: Pick<Thread, 'comments'>[], now: Date): Entry[] {
  const entries = threads.flatMap((thread) => [
    ...thread.comments.flatMap((comment) => entriesIn(markersOf(comment), now)),
    ...agentsWithState(thread)
      .flatMap((agent) => readState(thread, agent).spend ?? [])
      .map((spend) => ({ ...spend, running: false })),
  ]);
  // Each attempt to publish an outcome tells of its run. A known cost beats a cap, and then the first telling counts.
  const bestLast = entries.sort(
    (one, other) =>
      Number(!one.assumed) - Number(!other.assumed) || Date.parse(other.at) - Date.parse(one.at),
  );
  return [...new Map(bestLast.map((entry) => [entry.id, entry])).values()];
}

export function entriesIn(markers: string[], now: Date): Entry[] {
  return markers.flatMap((marker) => {
    const [, id, at = '', usd, by = '', cap] = PATTERN.exec(marker) ?? [];
    if (!id) return [];
    const assumed = cap !== undefined;

    return { id, at, usd: Number(usd), by, assumed, running: assumed && !isOver(markers, at, now) };
  });
}

/** Whether the run that began `at` can no longer be at work, by the markers of its status comment. */
export function isOver(markers: string[], at: string, now: Date): boolean {
  return markers.includes(TERMINAL_MARKER) || now.getTime() - Date.parse(at) > LOST_AFTER_MS;
}
