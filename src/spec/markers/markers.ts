import { validate, type SpecMarkers } from '#generated/spec-markers';
import { parseObject } from '../../domain/json.js';
import type { Authored, Thread } from '../../domain/thread.js';
import { markersOf } from '../../state/markers.js';

export type { Followup, Gap, Link, Managed, SpecResult, SpecState } from '#generated/spec-markers';

type Data = Required<SpecMarkers>;
type Written = Authored & { body: string; url: string };

const PREFIX = 'fullsend:spec:';
const VERSION = 1;

/** For the `markers` of a comment or file-issue effect. */
export function specMarker<Kind extends keyof Data>(kind: Kind, data: Data[Kind]): string {
  const json = JSON.stringify({ v: VERSION, ...data });
  return `${PREFIX}${kind} ${json.replaceAll('>', '\\u003e').replaceAll('<', '\\u003c')}`;
}

/** Only what we wrote counts. A broken marker counts as absent, and `onBroken` is told where it is. */
export function readMarker<Kind extends keyof Data>(
  kind: Kind,
  written: Written,
  onBroken?: (problem: string) => void,
): Data[Kind] | undefined {
  const start = `${PREFIX}${kind} `;
  if (!written.ours || !written.body.includes(start)) return undefined;
  const marker = markersOf(written).find((candidate) => candidate.startsWith(start));
  const { v = VERSION, ...fields } = parseObject(marker?.slice(start.length) ?? '');
  const holder: unknown = { [kind]: fields };
  if (v === VERSION && validate(holder)) return (holder as Data)[kind];

  const line = written.body.split('\n').findIndex((text) => text.startsWith(`<!-- ${start}`)) + 1;
  const remedy = v === VERSION ? 'Undo the edit that broke or moved it.' : 'Update fullsend.';
  if (line > 0) onBroken?.(`${written.url}:${line}: The ${kind} marker cannot be read. ${remedy}`);
  return undefined;
}

/** Those in a thread's comments, oldest first. */
export function readMarkers<Kind extends keyof Data>(
  kind: Kind,
  { comments }: Pick<Thread, 'comments'>,
  onBroken?: (problem: string) => void,
): Data[Kind][] {
  return comments.map((comment) => readMarker(kind, comment, onBroken)).filter((data) => data !== undefined);
}
