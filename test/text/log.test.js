import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { neutralise, plainLog } from '../../src/text/log.js';

test.each([
  ['::add-mask::x', ': :add-mask::x'],
  ['a\r  ::error::b', 'a\n  : :error::b'],
  ['a ##[group]b', 'a ## [group]b'],
  [':\x1b[0m:stop-commands::x', ': :stop-commands::x'],
  ['\x1b[31mred\x1b[0m\x07\u202e', 'red'],
  ['std::vector\tok', 'std::vector\tok'],
])('neutralise(%j)', (text, expected) => {
  expect(neutralise(text)).toBe(expected);
});

test('no mix of pieces leaves a workflow command or a control character', () => {
  const piece = fc.constantFrom(
    ':',
    '::',
    '#',
    '[',
    ' ',
    '\n',
    '\r',
    '\x1b',
    '\x1b[0m',
    '\0',
    '\u0085',
    '\u00a0',
    'a',
  );
  const property = fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
    expect(neutralise(pieces.join(''))).not.toMatch(/^\s*::|##\[|[^\P{Cc}\n]/mu);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test('the logger neutralises each level', () => {
  const lines = [];
  const log = plainLog((message, level) => lines.push(`${level} ${message}`));
  for (const level of ['info', 'warn', 'error']) log[level]('::x::');
  expect(lines).toEqual(['info : :x::', 'warn : :x::', 'error : :x::']);
});
