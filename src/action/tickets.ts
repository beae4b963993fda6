import { deflateSync, inflateSync } from 'node:zlib';
import { FullsendError } from '../domain/errors.js';
import { asObject, asText, parseObject } from '../domain/json.js';
import type { Ran } from '../pipeline/three-jobs.js';
import type { Ticket } from '../pipeline/ticket.js';

/** A ticket, with what a later job needs in order to be the identity that Route was. */
export interface Sealed extends Ticket {
  self: string[];
  mintUrl: string | undefined;
}

const RESULTS = ['failure', 'success', 'cancelled', 'skipped'] as const;

/** Packed, because the runner drops a job's output if any secret's text occurs in it. */
export function seal(ticket: Sealed): string {
  return deflateSync(JSON.stringify(ticket)).toString('base64url');
}

export function unseal(text = ''): Sealed {
  try {
    return JSON.parse(inflateSync(Buffer.from(text, 'base64url')).toString()) as Sealed;
  } catch (cause) {
    throw new FullsendError(
      'The `ticket` input is missing, or is not one that Route wrote.',
      'Call reusable-dispatch.yml, which wires the jobs together.',
      { cause },
    );
  }
}

/** Reads `toJSON(needs.<job>)`. */
export function readRan(json = ''): Ran {
  const job = parseObject(json);
  const outputs = asObject(job.outputs);
  const artifact = asText(outputs.artifact) ?? '';
  return {
    result: RESULTS.find((result) => result === job.result) ?? RESULTS[0],
    artifactId: /^\d{1,15}$/.test(artifact) ? Number(artifact) : undefined,
    reason: asText(outputs.reason),
    attempt: Number(asText(outputs.attempt)) || undefined,
  };
}
