import { FullsendError } from '../../domain/errors.js';
import type { Variables } from '../expansion.js';

const RESERVED_KEYS = ['skipped', 'reason'];

/** The `key=value` lines that a pre-script wrote. */
export function parseOutputs(text: string): Variables {
  const outputs = new Map<string, string>();
  for (const [index, line] of text
    .split('\n')
    .map((each) => each.trim())
    .entries()) {
    if (line === '' || line.startsWith('#')) continue;
    const refuse = (problem: string, remedy: string) =>
      new FullsendError(`Line ${index + 1} of FULLSEND_PRESCRIPT_OUTPUT ${problem}.`, remedy);
    const [, key, value = ''] = /^([a-zA-Z_][\w-]*)\s*=\s*(?!\s)(.*)$/s.exec(line) ?? [];
    if (!key) throw refuse('is not key=value', 'Write one pair to a line, without quotes or heredocs.');
    if (/\p{Cc}/u.test(value)) throw refuse('has a control character', 'Remove it.');
    if (RESERVED_KEYS.includes(key.toLowerCase()) && !RESERVED_KEYS.includes(key))
      throw refuse(`sets \`${key}\``, `Write it as \`${key.toLowerCase()}\`.`);
    outputs.set(key, value);
  }
  if (!['true', 'false'].includes(outputs.get('skipped') ?? 'false'))
    throw new FullsendError(
      'FULLSEND_PRESCRIPT_OUTPUT sets `skipped` to something else than true or false.',
      'Use one of the two.',
    );
  return Object.fromEntries(outputs);
}
