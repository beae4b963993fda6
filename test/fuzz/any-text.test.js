import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { FullsendError } from '../../src/domain/errors.js';
import { PARSERS } from './parsers.js';
import { holds, joined } from './property.js';

/** What it gives, or the message of its refusal. Any other error is a bug, and fails the test. */
async function attempt(read, text) {
  try {
    return await read(text);
  } catch (error) {
    if (error instanceof FullsendError) return error.message;
    throw error;
  }
}

function textsFor({ openings, pieces }) {
  return fc.tuple(fc.constantFrom(...openings), joined(pieces)).map((parts) => parts.join(''));
}

test.each(Object.keys(PARSERS))('%s is read or refused, whatever it holds', (name) =>
  holds(textsFor(PARSERS[name]), (text) => attempt(PARSERS[name].read, text)),
);

const FILES = ["a pre-script's outputs", 'an env file', 'YAML', 'frontmatter', "a test's source"];
const TYPED = [
  'a command',
  'EARS',
  "a pull request's description",
  'the sanitiser',
  "a thread's text",
  'a log line',
];

test.each([...FILES, ...TYPED])('%s means the same with CRLF, and as a file with a BOM', (name) => {
  const { read, openings, pieces } = PARSERS[name];
  const clean = textsFor({ openings, pieces: pieces.filter((piece) => piece !== '\r') });
  return holds(clean, async (text) => {
    const saved = (FILES.includes(name) ? '\uFEFF' : '') + text.replaceAll('\n', '\r\n');
    // Not `toEqual`, since a parsed YAML file has a function in it.
    expect(JSON.stringify(await attempt(read, saved))).toBe(JSON.stringify(await attempt(read, text)));
  });
});

test.each(['[', '{a: ', '- ', '? '])(
  'YAML of nothing but %p is refused before the stack runs out',
  (opening) => {
    expect(() => PARSERS.YAML.read(opening.repeat(6000))).toThrow('nested more than 32 deep');
  },
);
