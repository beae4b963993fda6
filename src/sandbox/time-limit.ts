/** Fires with any of the signals, or once the time is up. */
export function timeLimit(ms: number, ...signals: AbortSignal[]): AbortSignal {
  const timeUp = AbortSignal.timeout(ms);
  // Node collects a timeout that only `AbortSignal.any` holds, and then it never fires. A listener keeps it.
  timeUp.addEventListener('abort', () => undefined, { once: true });
  return AbortSignal.any([...signals, timeUp]);
}
