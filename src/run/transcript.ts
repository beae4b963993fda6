const MAX_CHARACTERS = 32 * 2 ** 20;

/** The runtime's raw stream, up to a size that a runaway agent cannot turn against the host. */
export class Transcript {
  readonly lines: string[] = [];
  private size = 0;

  add(line: string): void {
    if (this.size > MAX_CHARACTERS) return;
    this.size += line.length;
    this.lines.push(this.size > MAX_CHARACTERS ? JSON.stringify({ type: 'truncated' }) : line);
  }
}
