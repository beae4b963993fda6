import { createParser } from 'eventsource-parser';
import { asText, parseObject } from '../domain/json.js';

/** Takes an answer's bytes as they pass. */
export interface AnswerReader {
  write(chunk: Buffer): void;
  end(): void;
}

const PRELUDE_BYTES = 12;
const CHECKSUM_BYTES = 4;

/** Hands over each event of a streamed answer, or a plain answer whole, as JSON text. */
export function readAnswer(contentType: string, onEvent: (json: string) => void): AnswerReader {
  if (contentType.includes('text/event-stream')) return serverSentEvents(onEvent);
  if (contentType.includes('amazon.eventstream')) return amazonEvents(onEvent);
  const chunks: Buffer[] = [];
  return { write: (chunk) => chunks.push(chunk), end: () => onEvent(Buffer.concat(chunks).toString()) };
}

function serverSentEvents(onEvent: (json: string) => void): AnswerReader {
  const decoder = new TextDecoder();
  const parser = createParser({ onEvent: ({ data }) => onEvent(data) });
  return {
    write: (chunk) => parser.feed(decoder.decode(chunk, { stream: true })),
    end: () => parser.feed('\n\n'),
  };
}

/** A frame starts with its own length and that of its headers. Its payload wraps the event in base64, or is an error. */
function amazonEvents(onEvent: (json: string) => void): AnswerReader {
  let rest = Buffer.alloc(0);
  let waiting: Buffer[] = [];
  let size = 0;
  const frameLength = () => Math.max(rest.readUInt32BE(0), PRELUDE_BYTES + CHECKSUM_BYTES);
  return {
    write(chunk) {
      waiting.push(chunk);
      size += chunk.length;
      // Joined only when the frame is whole, since joining at each chunk takes quadratic time.
      if (rest.length >= PRELUDE_BYTES && size < frameLength()) return;
      rest = Buffer.concat([rest, ...waiting]);
      while (rest.length >= PRELUDE_BYTES && rest.length >= frameLength()) {
        const payload = rest.toString(
          'utf8',
          PRELUDE_BYTES + rest.readUInt32BE(4),
          frameLength() - CHECKSUM_BYTES,
        );
        const bytes = asText(parseObject(payload).bytes);
        onEvent(bytes ? Buffer.from(bytes, 'base64').toString() : JSON.stringify({ error: payload }));
        rest = rest.subarray(frameLength());
      }
      [waiting, size] = [[], rest.length];
    },
    end: () => undefined,
  };
}
