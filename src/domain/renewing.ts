export interface Renewing<T> {
  current: () => Promise<T>;
  /** Forgets a value that is no longer accepted, unless another has replaced it. */
  discard: (value: T) => void;
}

/** Issues a value when one is first needed, and another once it has less than `earlyMs` to live. */
export function renewing<T>(
  issue: () => Promise<{ value: T; expiresAt: number }>,
  earlyMs: number,
): Renewing<T> {
  let held: { value: T; expiresAt: number } | undefined;
  let issuing: Promise<T> | undefined;

  async function renew(): Promise<T> {
    held = await issue();
    return held.value;
  }

  return {
    async current() {
      if (held && held.expiresAt - Date.now() > earlyMs) return held.value;
      return (issuing ??= renew().finally(() => (issuing = undefined)));
    },
    discard(value) {
      if (held?.value === value) held = undefined;
    },
  };
}
