// A run that no person started sees what the last person to start one saw, so our comments record when that was.
import type { RunRequest } from '../domain/request.js';
import type { Comment, Thread } from '../domain/thread.js';
import { markersOf } from './markers.js';

const PREFIX = 'fullsend:as-of:v1 ';
const UNVOUCHED = 'fullsend:unvouched';

/** The scheduled scoring of open issues, which takes them as they are. */
export function isSweep({ cause, seen }: RunRequest): boolean {
  return cause === 'schedule' && !seen;
}

export function latestOf(times: (string | undefined)[]): string | undefined {
  return times
    .filter((time) => time && !Number.isNaN(Date.parse(time)))
    .sort((one = '', other = '') => Date.parse(one) - Date.parse(other))
    .at(-1);
}

export function recordedMoment(threads: Pick<Thread, 'comments'>[]): string | undefined {
  const markers = threads.flatMap(({ comments }) => comments.flatMap(markersOf));
  return latestOf(markers.map((marker) => (marker.startsWith(PREFIX) ? marker.slice(PREFIX.length) : '')));
}

/** For each comment of a run. One that is edited in place must not lose the moment that it held. */
export function momentMarkers(request: RunRequest, thread: Pick<Thread, 'comments'>): string[] {
  const isOpen = request.outsider !== undefined || isSweep(request);
  const moment = latestOf([recordedMoment([thread]), isOpen ? undefined : request.asOf]);
  return [...(moment ? [PREFIX + moment] : []), ...(isOpen ? [UNVOUCHED] : [])];
}

/** Its run read text that nobody with access had seen, and it may repeat that. */
export function isUnvouched(comment: Comment): boolean {
  return markersOf(comment).includes(UNVOUCHED);
}
