import { isDeepStrictEqual } from 'node:util';
import type { AgentState } from '../domain/effect.js';
import type { Thread } from '../domain/thread.js';
import type { Forge } from '../forge/forge.js';
import { findSticky, PLACEHOLDER_MARKER, splitMarkers, stickyMarker, withMarkers } from '../state/markers.js';
import { readState, stateCarrier, stateMarker, statePrefix, withKey } from '../state/state.js';
import { untilCertain } from './uncertain.js';

interface Keeper {
  forge: Forge;
  number: number;
  agent: string;
}

type Change = (state: AgentState) => AgentState;

async function record({ forge, agent }: Keeper, thread: Thread, change: Change): Promise<void> {
  const state = readState(thread, agent);
  const changed = { ...state, ...change(state) };
  if (isDeepStrictEqual(changed, state)) return;
  const { marker } = stateMarker(thread, agent, changed);
  const name = `${agent}-agent`;
  const holder = stateCarrier(thread, agent) ?? findSticky(thread, name);
  if (!holder) {
    const note = `This comment keeps track of the ${agent} agent's saved results and costs.`;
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

/** Changes an agent's state outside a plan, in whichever comment holds it. */
export async function changeState(keeper: Keeper, change: Change): Promise<void> {
  const { forge, number } = keeper;
  let thread = await forge.thread(number);
  await untilCertain(
    () => record(keeper, thread, change),
    async () => {
      thread = await forge.thread(number);
    },
  );
}

/** Stores a saved outcome's digest in the agent's state, which lets a maintainer publish it later. */
export function recordUnpublished({ digest, ...keeper }: Keeper & { digest: string }): Promise<void> {
  return changeState(keeper, ({ unpublished }) => ({ unpublished: withKey(unpublished, digest) }));
}
