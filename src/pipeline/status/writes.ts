import { messageOf } from '../../domain/errors.js';
import type { Comment, Thread } from '../../domain/thread.js';
import type { Forge, ReactionTarget } from '../../forge/forge.js';
import { markerWord, statusIdOf } from '../../state/markers.js';
import type { Log } from '../../text/log.js';
import { statusId, type StatusHandle, type StatusResult } from './handle.js';
import { reactionAtEnd, reactsAtStart } from './modes.js';

export interface StatusContext {
  forge: Forge;
  log: Log;
}

/** A status never fails a run. Returns whether the work was done. */
export async function orWarn(log: Log, what: string, work: () => Promise<unknown>): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    log.warn(`The status ${what} could not be written. ${messageOf(error)}`);
    return false;
  }
}

export function ownComments(thread: Thread, handle: StatusHandle): Comment[] {
  return thread.comments.filter((comment) => statusIdOf(comment) === markerWord(statusId(handle)));
}

/** Reacting again is how to learn the id of a reaction that was never saved. */
export async function removeEyes(target: ReactionTarget, forge: Forge, id?: number): Promise<void> {
  await forge.unreact(target, id ?? (await forge.react(target, 'eyes')));
}

export async function swapReaction(handle: StatusHandle, result: StatusResult, forge: Forge): Promise<void> {
  const { settings, target } = handle;
  if (reactsAtStart(settings)) await removeEyes(target, forge, handle.reactionId);
  const reaction = reactionAtEnd(settings, result);
  if (reaction) await forge.react(target, reaction);
}
