import type { Authored, Comment, Thread } from '../domain/thread.js';
import { splitHistory } from './history.js';

type Written = Authored & { body: string };

const STATUS_PREFIX = 'fullsend:agent-status:';
const FINDING_PREFIX = 'finding:';
/** Marks a sticky that only holds state: its text is not worth reading, or keeping as history. */
export const PLACEHOLDER_MARKER = 'fullsend:placeholder';
const WRITE_PREFIX = 'fullsend:write:';
const LEADING_MARKER = /<!-- ([^\n>]*) -->[ \t]*(?:\r?\n|$)/gy;

export const TERMINAL_MARKER = 'fullsend:status:terminal';

/** The hidden lines at the start of a body, and what follows them. */
export function splitMarkers(body: string): { markers: string[]; rest: string } {
  const lines = [...body.matchAll(LEADING_MARKER)];
  return {
    markers: lines.map(([, marker = '']) => marker),
    rest: body.slice(lines.reduce((length, [line]) => length + line.length, 0)),
  };
}

export function withMarkers(markers: string[], text: string): string {
  return markers.map((marker) => `<!-- ${marker} -->\n`).join('') + text;
}

/** A marker counts only at the start of something that we wrote and nobody else edited. */
export function markersOf(written: Written): string[] {
  return written.ours ? splitMarkers(written.body).markers : [];
}

function valueOf(markers: string[], prefix: string): string | undefined {
  return markers.find((marker) => marker.startsWith(prefix))?.slice(prefix.length);
}

/** A name that cannot end its marker or be taken for two. */
export function markerWord(name: string): string {
  return name.replace(/[^\w-]/g, '_').slice(0, 120);
}

export function stickyMarker(name: string): string {
  return `fullsend:${markerWord(name)}`;
}

export function findSticky(thread: Pick<Thread, 'comments'>, name: string): Comment | undefined {
  return findMarked(thread, stickyMarker(name));
}

export function findMarked(thread: Pick<Thread, 'comments'>, marker: string): Comment | undefined {
  return thread.comments.find((comment) => markersOf(comment)[0] === marker);
}

/** Names one write of one outcome, so that it can be recognised and not repeated. */
export function writeMarker(key: string): string {
  return WRITE_PREFIX + markerWord(key);
}

export function isWrite(written: Written, key: string): boolean {
  return writeKeyOf(written) === markerWord(key);
}

export function writeKeyOf(written: Written): string | undefined {
  return valueOf(markersOf(written), WRITE_PREFIX);
}

/** For a review, whose key is the run's id and then the agent's name. */
export function writingAgentOf(review: Written): string | undefined {
  return writeKeyOf(review)?.replace(/^[^-]*-/, '');
}

export function filingKey(run: string, id: string): string {
  return `${run}-issue-${id}`;
}

/** The outcome and effect that an issue says it came from. Whoever wrote it could say so: check `ours` to rely on it. */
export function filingOf({ body }: { body: string }): { run: string; id: string } | undefined {
  const [, run, id] =
    /^(\w+)-issue-(.+)$/.exec(valueOf(splitMarkers(body).markers, WRITE_PREFIX) ?? '') ?? [];
  return run && id ? { run, id } : undefined;
}

export function findingMarker(id: string): string {
  return FINDING_PREFIX + markerWord(id);
}

export function findingIdOf(comment: Written): string | undefined {
  return valueOf(markersOf(comment), FINDING_PREFIX);
}

export function statusMarker(id: string): string {
  return STATUS_PREFIX + markerWord(id);
}

export function statusIdOf(comment: Written): string | undefined {
  return valueOf(markersOf(comment), STATUS_PREFIX);
}

/** As `markerWord` gives the name. */
export function agentOfStatus(comment: Written): string | undefined {
  return /^[^-]+-\d+-(.+)$/.exec(statusIdOf(comment) ?? '')?.[1];
}

export function isStatusComment(comment: Written): boolean {
  return statusIdOf(comment) !== undefined;
}

/** What a comment says now: ours without markers and history, anyone else's whole. */
export function currentText(comment: Written): string {
  return comment.ours ? splitHistory(splitMarkers(comment.body).rest).current : comment.body;
}
