import type { SpecState } from '../markers/markers.js';
import type { Item, Work } from './survey.js';

export const CAPS = { attempts: 3, tries: 3, lost: 3, partials: 2, fixes: 5, plans: 4 };

/** `reason` completes "Waits for …". */
export function wait({ state }: Item, reason: string): void {
  state.waits_for = reason;
}

export function park({ state }: Item, label: SpecState['parked'], reason: string): void {
  Object.assign(state, { parked: label, waits_for: reason });
}

/** The stage is next, and has not begun. */
export function enter({ state }: Item, stage: SpecState['stage']): void {
  Object.assign(state, { stage, dispatched_at: undefined });
}

/** Counts a lost run, and says whether the step may be repeated. */
export function lose(item: Item, what: string): boolean {
  const { state } = item;
  state.lost = (state.lost ?? 0) + 1;
  state.dispatched_at = undefined;
  if (state.lost < CAPS.lost) return true;
  park(
    item,
    'managed' in item ? 'blocked' : 'needs-human',
    `a person: ${CAPS.lost} runs were lost, the last of ${what}`,
  );
  return false;
}

/** Back to the queue with its IDs, for the test author to begin again on a new branch. */
export function startOver(work: Work): void {
  const { seq, scope, parked, waits_for, partials, last_command, hint, front } = work.state;
  work.state = { seq, scope, parked, waits_for, partials, last_command, hint, front };
}

/** The pull request that the state still names. */
export function pullOf({ state, pull }: Work): Work['pull'] {
  return state.pr === undefined ? undefined : pull;
}

export function resume(work: Work): void {
  const fresh = { attempt: 1, tries: undefined, lost: undefined, fixes: undefined, lost_check: undefined };
  Object.assign(work.state, fresh, { parked: undefined, waits_for: undefined, conflict: undefined });
  if (work.state.partials) work.state.partials = 1;
  if (work.state.pr && (work.pull?.state ?? 'closed') === 'closed') startOver(work);
}

export function release({ state }: Work): void {
  Object.assign(state, {
    admitted: undefined,
    scope: undefined,
    conflict: undefined,
    dispatched_at: undefined,
  });
}

/** `#1, #2 and 3 more`. */
export function listOf(things: (string | number)[]): string {
  const shown = things.slice(0, 5).map((thing) => (typeof thing === 'number' ? `#${thing}` : thing));
  return shown.join(', ') + (things.length > 5 ? ` and ${things.length - 5} more` : '');
}
