import { LIMITS } from '../domain/limits.js';

/** Keeping even an empty line takes memory. */
const LEAST_COST = 64;

/** The runtime's raw stream, up to a size that a runaway agent cannot turn against the host. */
export class Transcript {
  readonly lines: string[] = [];
  private size = 0;

  add(line: string): void {
    if (this.size > LIMITS.transcriptCharacters) return;
    this.size += Math.max(line.length, LEAST_COST);
    this.lines.push(this.size > LIMITS.transcriptCharacters ? JSON.stringify({ type: 'truncated' }) : line);
  }
}
