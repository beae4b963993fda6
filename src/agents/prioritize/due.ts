import { asObject } from '../../domain/json.js';
import type { Thread } from '../../domain/thread.js';
import { readState } from '../../state/state.js';
import { fingerprint } from '../../text/fingerprint.js';

/** Line endings and outer blank lines do not count: a browser changes them without anyone meaning to. */
export function textDigestOf({ title, body }: Pick<Thread, 'title' | 'body'>): string {
  const text = JSON.stringify([title.trim(), body.replace(/\r\n/g, '\n').trim()]);
  return fingerprint(text);
}

/** An open issue that was never scored, or whose text has changed since. */
export function isDue(thread: Thread): boolean {
  if (thread.kind !== 'issue' || thread.state !== 'open') return false;
  const { memory } = readState(thread, 'prioritize');
  return asObject(memory).textDigest !== textDigestOf(thread);
}
