import { dollars } from '../../domain/budget.js';
import type { Comment } from '../../domain/thread.js';
import type { ReactionTarget } from '../../forge/forge.js';
import {
  markersOf,
  splitMarkers,
  statusMarker,
  TERMINAL_MARKER,
  withMarkers,
  writeMarker,
} from '../../state/markers.js';
import { runMarker } from '../../state/runs.js';
import { spendMarker } from '../../state/spend.js';
import { secondsOf, statusId, type StatusHandle, type StatusReport } from './handle.js';
import { reactsAtStart } from './modes.js';

const EYES_PREFIX = 'fullsend:eyes:';
const RESULTS = {
  success: '✅ Success',
  failure: '❌ Failure',
  skipped: '⏭️ Skipped',
  cancelled: '⚠️ Cancelled',
};
const INTERRUPTIONS = { terminated: '❌ Terminated', cancelled: RESULTS.cancelled };

export type Interruption = keyof typeof INTERRUPTIONS;

/** `3:04 PM UTC`, without the cost of loading a locale. */
function clock(time: Date): string {
  const hours = time.getUTCHours();
  return `${hours % 12 || 12}:${String(time.getUTCMinutes()).padStart(2, '0')} ${hours < 12 ? 'AM' : 'PM'} UTC`;
}

function title({ agent }: StatusHandle): string {
  return agent.replaceAll('-', ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

function started({ startedAt }: StatusHandle): string {
  return `Started ${clock(new Date(startedAt))}`;
}

function references({ sha = '', run: { url = '' } }: StatusHandle): string {
  const commit = /^[0-9a-f]{7,}$/.test(sha) ? `Commit: \`${sha.slice(0, 7)}\`` : '';
  const link = /^https:\/\/[^\s()<>]+$/.test(url) ? `[View workflow run →](${url})` : '';
  return [commit, link].filter(Boolean).join(' · ');
}

function costOf({ cost = '', spend }: StatusHandle): string {
  return spend?.assumed ? `Its cost is unknown, so this run counts as ${dollars(spend.usd)}.` : cost;
}

function paragraphs(...texts: string[]): string {
  return texts.filter(Boolean).join('\n\n');
}

function markersFor(handle: StatusHandle): string[] {
  const { spend, scriptKey } = handle;
  return [
    statusMarker(statusId(handle)),
    ...(spend ? [spendMarker(spend)] : []),
    ...(scriptKey ? [writeMarker(scriptKey)] : []),
  ];
}

export function startedBody(handle: StatusHandle): string {
  const text = paragraphs(`🤖 ${title(handle)} · ${started(handle)}`, references(handle));
  const eyes = reactsAtStart(handle.settings) ? [`${EYES_PREFIX}${handle.target.commentId ?? 0}`] : [];
  return withMarkers([...markersFor(handle), ...eyes], text);
}

/** Where the run that posted this start comment put its 👀, if anywhere. */
export function eyesOf(comment: Comment, number: number): ReactionTarget | undefined {
  const marker = markersOf(comment).find((candidate) => candidate.startsWith(EYES_PREFIX));
  return marker ? { number, commentId: Number(marker.slice(EYES_PREFIX.length)) || undefined } : undefined;
}

export function finishedBody(
  handle: StatusHandle,
  { result, detail, extra }: StatusReport,
  now: Date,
): string {
  const outcome = detail ? `${RESULTS[result]} (${detail})` : RESULTS[result];
  const headline = `🤖 Finished ${title(handle)} · ${outcome} · ${started(handle)} · Completed ${clock(now)}`;
  return withMarkers(
    [...markersFor(handle), runMarker({ result, seconds: secondsOf(handle, now) }), TERMINAL_MARKER],
    paragraphs(headline, references(handle), costOf(handle), extra),
  );
}

/** Made from the start comment alone, so that any later run can write it. */
export function interruptedBody(startBody: string, how: Interruption, now: Date): string {
  const { markers, rest } = splitMarkers(startBody);
  const text = rest.replace(/Started [^\n]*/, `${INTERRUPTIONS[how]} · $& · Ended ${clock(now)}`);
  return withMarkers([...markers, TERMINAL_MARKER], text);
}

export function isTerminal(comment: Comment): boolean {
  return markersOf(comment).includes(TERMINAL_MARKER);
}

export function saysSuccess(comment: Comment): boolean {
  return splitMarkers(comment.body).rest.split(' · ')[1]?.startsWith(RESULTS.success) ?? false;
}
