import { messageOf } from '../domain/errors.js';
import type { ForgeEvent } from '../domain/event.js';
import type { RunRequest } from '../domain/request.js';
import { openCheckpoint, type Checkpoint } from '../forge/gitlab/checkpoint.js';
import type { GitLab } from '../forge/gitlab/connect.js';
import { happeningsSince, type Happening } from '../forge/gitlab/happenings.js';
import { screen } from '../route/screen.js';
import type { Log } from '../text/log.js';

export type Mode = 'slash' | 'events';

const FIRST_LOOKBACK_MS = 60 * 60_000;
/** GitLab moves an issue's time of change at most once a minute, and its clock is not ours. */
const OVERLAP_MS = 2 * 60_000;
/** After this no further run starts, so that the job's time limit ends none midway. */
const SHIFT_MS = 30 * 60_000;
const MOST_TRIES = 3;

export interface Watch {
  gitlab: GitLab;
  modes: Mode[];
  dryRun: boolean;
  log: Log;
  signal: AbortSignal;
  /**
   * Routes an event and sees its runs through to their final status, or throws. `started` holds the runs made for
   * events that were found together with this one.
   */
  answer: (event: ForgeEvent, started: RunRequest[]) => Promise<void>;
}

/**
 * Answers what has happened since the last poll, and then what those answers set off, until all is quiet.
 * Returns what went wrong. An event counts as answered only after its runs have ended.
 */
export async function watchGitLab(watch: Watch): Promise<string[]> {
  const { gitlab, modes, dryRun, signal } = watch;
  const checkpoint = await openCheckpoint(gitlab.client);
  const began = Date.now();
  const mayGoOn = () => !signal.aborted && Date.now() - began < SHIFT_MS;
  const problems = new Map<string, string>();
  for (;;) {
    const now = Date.now();
    const through = Math.min(...modes.map((mode) => checkpoint.through.get(mode) ?? now - FIRST_LOOKBACK_MS));
    const found = (await happeningsSince(gitlab.client, new Date(through - OVERLAP_MS))).filter(
      ({ event }) => !screen(event) && isFor(event, modes),
    );
    const isOpen = ({ key }: Happening) => isUnanswered(checkpoint.seen.get(key));
    const due = found.filter((happening) => isOpen(happening) && !problems.has(happening.key));
    const started: RunRequest[] = [];
    for (const happening of due) {
      if (!mayGoOn()) break;
      const problem = await attempt(happening, { ...watch, checkpoint, started });
      if (problem) problems.set(happening.key, problem);
    }
    if (dryRun) break;
    if (due.length > 0 && mayGoOn()) continue;
    // Each save is a commit in the snippet's repository, so a quiet project makes few.
    if (found.length > 0 || now - through >= FIRST_LOOKBACK_MS) {
      advance(checkpoint, modes, found.find(isOpen)?.at ?? now);
      await checkpoint.save();
    }
    break;
  }
  return [...problems.values()];
}

/** Hand-offs belong to both modes. */
function isFor(event: ForgeEvent, modes: Mode[]): boolean {
  const isCommand = event.kind === 'activity' && event.change.kind === 'comment_added';
  return event.kind === 'dispatch' || modes.includes(isCommand ? 'slash' : 'events');
}

function isUnanswered(seen: { tries: number; done: boolean } | undefined): boolean {
  return !seen || (!seen.done && seen.tries < MOST_TRIES);
}

async function attempt(
  { key, at, event, carrier }: Happening,
  context: Watch & { checkpoint: Awaited<ReturnType<typeof openCheckpoint>>; started: RunRequest[] },
): Promise<string | undefined> {
  const { gitlab, checkpoint, dryRun, answer, started, log } = context;
  const seen = { at, tries: (checkpoint.seen.get(key)?.tries ?? 0) + 1, done: false };
  checkpoint.seen.set(key, seen);
  // Counted beforehand, so that an event that kills the job is not tried for ever.
  if (!dryRun) await checkpoint.save();
  try {
    await answer(event, started);
  } catch (error) {
    const outlook = seen.tries < MOST_TRIES ? 'The next poll tries again.' : 'That was the last try.';
    return `${messageOf(error)} ${outlook}`;
  }
  if (dryRun) return undefined;
  seen.done = true;
  await checkpoint.save();
  if (carrier)
    await gitlab.control.deleteComment(carrier).catch((error: unknown) => log.warn(messageOf(error)));
  return undefined;
}

function advance({ through, seen }: Checkpoint, modes: Mode[], time: number): void {
  for (const mode of modes) through.set(mode, Math.max(time, through.get(mode) ?? 0));
  // A mode that is first used later looks back an hour.
  const horizon = Math.min(...through.values()) - FIRST_LOOKBACK_MS - OVERLAP_MS;
  for (const [key, { at }] of seen) if (at < horizon) seen.delete(key);
}
