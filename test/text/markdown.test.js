import { expect, test } from '@jest/globals';
import { codeBlock, inlineCode, oneLine, plural, tableCell } from '../../src/text/markdown.js';

test.each([
  [oneLine, [' a\r\n b ', 3], 'a b'],
  [oneLine, ['😀😀😀', 2], '😀😀…'],
  [inlineCode, ['a\nb'], '`a b`'],
  [inlineCode, ['`a``'], '``` `a`` ```'],
  [codeBlock, ['```\n', 'js'], '````js\n```\n````'],
  [codeBlock, ['a', 'js\n<b>'], '```\na\n```'],
  [tableCell, ['a|b\nc\\|d'], 'a\\|b c\\|d'],
  [plural, [1, 'file'], '1 file'],
  [plural, [0, 'file'], '0 files'],
])('%p(%j)', (build, input, expected) => {
  expect(build(...input)).toBe(expected);
});
