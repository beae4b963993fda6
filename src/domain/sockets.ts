import type { Duplex } from 'node:stream';

/** Passes bytes both ways. When one side fails, the other is closed. */
export function splice(one: Duplex, other: Duplex): void {
  one.on('error', () => other.destroy()).pipe(other);
  other.on('error', () => one.destroy()).pipe(one);
}
