/** A forge's own numbers have at most nine digits. A tracker's issues are numbered above them, so that none is taken for another. */
const FIRST = 1_000_000_000;

export function trackerNumber(id: number): number {
  return FIRST + id;
}

export function trackerId(number: number): number {
  return number - FIRST;
}

export function isTrackerNumber(number: number): boolean {
  return number > FIRST;
}
