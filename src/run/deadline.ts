import { FullsendError } from '../domain/errors.js';
import { plural } from '../text/markdown.js';
import type { Briefing } from './briefing.js';

const WATCH_INTERVAL_MS = 30_000;

/** The work is no longer wanted, which is nobody's fault. */
export class Superseded extends Error {}

/** A signal that also fires when time is up or the work is superseded. Its reason says which. */
export function deadline(
  cancelled: AbortSignal,
  { minutes, superseded }: { minutes: number; superseded: Briefing['superseded'] },
): { signal: AbortSignal; clear: () => void } {
  const controller = new AbortController();
  const timer = setTimeout(() => {
    controller.abort(
      new FullsendError(
        `The agent did not finish in ${plural(minutes, 'minute')}.`,
        'Raise `timeout_minutes` in its harness, or split the work.',
      ),
    );
  }, minutes * 60_000);
  const watch = setInterval(() => {
    // A look-up that fails says nothing; publishing checks again.
    superseded?.().then(
      (reason) => {
        if (reason) controller.abort(new Superseded(reason));
      },
      () => undefined,
    );
  }, WATCH_INTERVAL_MS);
  return {
    signal: AbortSignal.any([cancelled, controller.signal]),
    clear() {
      clearTimeout(timer);
      clearInterval(watch);
    },
  };
}
