import { createHash } from 'node:crypto';

/** The start of the text's SHA-256, in hex. Stored markers hold these, so the algorithm stays. */
export function fingerprint(text: string, length = 16): string {
  return createHash('sha256').update(text).digest('hex').slice(0, length);
}
