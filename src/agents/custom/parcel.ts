import { deflateRawSync } from 'node:zlib';
import { validate, type CustomMemory } from '#generated/custom-memory';
import type { Relay } from '../../domain/request.js';
import type { Thread } from '../../domain/thread.js';
import { readState } from '../../state/state.js';
import type { Answer } from './answer.js';

/** A parcel travels in its sender's state, which shares a comment with the text. */
const MAX_COMPRESSED = 15_000;
const MAX_BYTES = 500_000;

export function readMemory(thread: Thread, agent: string): CustomMemory {
  const { memory } = readState(thread, agent);
  return validate(memory) ? memory : { version: 1 };
}

/** What the next agent gets, if the answer hands off. */
export function packParcel({ handoff, ...result }: Answer, outcome: string): CustomMemory['parcel'] {
  return handoff && { outcome, note: handoff.note, result, files: handoff.files ?? {} };
}

/** Why the answer is too large to hand on, if it is. */
export function whyTooLarge(answer: Answer): string | undefined {
  const json = JSON.stringify(packParcel(answer, '') ?? {});
  const share = Math.max(deflateRawSync(json).length / MAX_COMPRESSED, Buffer.byteLength(json) / MAX_BYTES);
  if (share <= 1) return undefined;
  return `The result and its files are too large to hand off. Cut them by ${Math.ceil(100 - 100 / share)}% or more.`;
}

/** The files to stage for the agent that was handed the work. Undefined once a later run has replaced them. */
export function unpackParcel(thread: Thread, { agents, outcome }: Relay): Record<string, string> | undefined {
  const from = agents.at(-1) ?? '';
  const { parcel } = readMemory(thread, from);
  if (parcel?.outcome !== outcome) return undefined;
  const { note, result, files } = parcel;
  return {
    'handoff.json': `${JSON.stringify({ from, note, result }, null, 2)}\n`,
    ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`handoff/${name}`, text])),
  };
}
