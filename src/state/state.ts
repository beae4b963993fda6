import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { validate } from '#generated/state';
import type { AgentState } from '../domain/effect.js';
import type { Comment, Thread } from '../domain/thread.js';
import { markersOf, markerWord } from './markers.js';

const PREFIX = 'fullsend:state:v1:';
/** Leaves well over half of a comment for its text. */
const MAX_ENCODED_LENGTH = 24_000;
const MAX_JSON_BYTES = 1_000_000;
const KEYS_KEPT = 50;

type Comments = Pick<Thread, 'comments'>;

export function statePrefix(agent: string): string {
  return `${PREFIX}${markerWord(agent.toLowerCase())}:`;
}

export function agentsWithState({ comments }: Comments): string[] {
  const markers = comments.flatMap(markersOf).filter((marker) => marker.startsWith(PREFIX));
  return [...new Set(markers.flatMap((marker) => marker.slice(PREFIX.length).split(':', 1)))];
}

/** The comments that carry an agent's state, highest serial first. Of two equals the later comment wins. */
function carriers(thread: Comments, agent: string): { comment: Comment; serial: number; encoded: string }[] {
  const pattern = new RegExp(`^${statePrefix(agent)}(\\d{1,9}) (\\S+)$`);
  return thread.comments
    .flatMap((comment) =>
      markersOf(comment).flatMap((marker) => {
        const [, serial, encoded] = pattern.exec(marker) ?? [];
        return encoded ? [{ comment, serial: Number(serial), encoded }] : [];
      }),
    )
    .reverse()
    .sort((one, other) => other.serial - one.serial);
}

function decode(encoded: string): AgentState | undefined {
  try {
    const json = inflateRawSync(Buffer.from(encoded, 'base64'), { maxOutputLength: MAX_JSON_BYTES });
    const state: unknown = JSON.parse(json.toString());
    return validate(state) ? state : undefined;
  } catch {
    return undefined;
  }
}

/** A damaged marker is passed over for the one before it. */
export function readState(thread: Comments, agent: string): AgentState {
  for (const { encoded } of carriers(thread, agent)) {
    const state = decode(encoded);
    if (state) return state;
  }
  return {};
}

export function stateCarrier(thread: Comments, agent: string): Comment | undefined {
  return carriers(thread, agent)[0]?.comment;
}

/** The marker that makes this the agent's state. A memory too large to store is left out. */
export function stateMarker(
  thread: Comments,
  agent: string,
  state: AgentState,
): { marker: string; forgot: boolean } {
  const json = JSON.stringify(state);
  const encoded = deflateRawSync(json).toString('base64');
  const tooLarge = encoded.length > MAX_ENCODED_LENGTH || Buffer.byteLength(json) > MAX_JSON_BYTES;
  if (tooLarge && state.memory !== undefined) {
    return { ...stateMarker(thread, agent, { ...state, memory: undefined }), forgot: true };
  }
  const serial = (carriers(thread, agent)[0]?.serial ?? 0) + 1;
  return { marker: `${statePrefix(agent)}${serial} ${encoded}`, forgot: false };
}

/** One of the state's lists, with this key as its newest and the oldest forgotten. */
export function withKey(keys: string[] | undefined, key: string | undefined): string[] | undefined {
  if (key === undefined || keys?.includes(key)) return keys;
  return [...(keys ?? []), key].slice(-KEYS_KEPT);
}
