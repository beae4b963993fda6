import type { Readable } from 'node:stream';
import { LIMITS } from '../domain/limits.js';

const TAIL_CHARACTERS = 64 * 1024;

/** The end of what several streams wrote. */
export class Tail {
  text = '';

  async follow(stream: Readable): Promise<void> {
    for await (const chunk of stream.setEncoding('utf8') as AsyncIterable<string>)
      this.text = (this.text + chunk).slice(-TAIL_CHARACTERS);
  }
}

/** Unlike `readline`, it cuts an endless line short instead of holding all of it. */
export async function readLines(stream: Readable, onLine: (line: string) => void): Promise<void> {
  let line = '';
  for await (const chunk of stream.setEncoding('utf8') as AsyncIterable<string>) {
    for (const [index, piece] of chunk.split('\n').entries()) {
      if (index > 0) {
        onLine(line);
        line = '';
      }
      line += piece.slice(0, LIMITS.streamLineCharacters - line.length);
    }
  }
  if (line) onLine(line);
}
