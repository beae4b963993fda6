import { stripVTControlCharacters } from 'node:util';

const COMMAND_START = '\u001b]';

/** Without a terminal's escape sequences. In pieces, or Node looks for the end of every unclosed one through all that follows. */
export function withoutEscapes(text: string): string {
  const pieces = text.split(COMMAND_START);
  return pieces
    .map((piece, index) => stripVTControlCharacters(index > 0 ? COMMAND_START + piece : piece))
    .join('');
}
