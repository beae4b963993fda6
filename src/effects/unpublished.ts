import type { Thread } from '../domain/thread.js';
import type { Forge } from '../forge/forge.js';
import { findSticky, splitMarkers, stickyMarker, withMarkers } from '../state/markers.js';
import { readState, stateCarrier, stateMarker, statePrefix, withKey } from '../state/state.js';
import { untilCertain } from './uncertain.js';

/** Marks a sticky that only holds state: its text is not worth keeping as history. */
export const PLACEHOLDER_MARKER = 'fullsend:placeholder';

interface Unpublished {
  forge: Forge;
  thread: Thread;
  agent: string;
  digest: string;
}

async function record({ forge, thread, agent, digest }: Unpublished): Promise<void> {
  const state = readState(thread, agent);
  if (state.unpublished?.includes(digest)) return;
  const { marker } = stateMarker(thread, agent, {
    ...state,
    unpublished: withKey(state.unpublished, digest),
  });
  const name = `${agent}-agent`;
  const holder = stateCarrier(thread, agent) ?? findSticky(thread, name);
  if (!holder) {
    const note = `This comment keeps track of the ${agent} agent's saved results.`;
    await forge.createComment(
      thread.number,
      withMarkers([stickyMarker(name), marker, PLACEHOLDER_MARKER], note),
    );
    return;
  }
  const { markers, rest } = splitMarkers(holder.body);
  const old = markers.findIndex((candidate) => candidate.startsWith(statePrefix(agent)));
  const updated = old < 0 ? markers.toSpliced(1, 0, marker) : markers.with(old, marker);
  await forge.updateComment(holder.id, withMarkers(updated, rest));
}

/** Stores a saved outcome's digest in the agent's state, which lets a maintainer publish it later. */
export async function recordUnpublished(unpublished: Unpublished): Promise<void> {
  const { forge, thread: handed } = unpublished;
  // The publish that failed may have written state since the thread was read.
  let thread = await forge.thread(handed.number);
  await untilCertain(
    () => record({ ...unpublished, thread }),
    async () => {
      thread = await forge.thread(handed.number);
    },
  );
}
