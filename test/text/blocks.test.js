import { expect, test } from '@jest/globals';
import { blocksOf } from '../../src/text/blocks.js';

test.each([
  '<!-- start -->87%, down 3<!-- end -->',
  '```html\n<!-- prettier-ignore -->\n<details><summary>A</summary>\n</details>\n```\nAfter',
])('%j loses nothing', (text) => {
  expect(blocksOf(text)).toEqual([text]);
});

test('a comment goes, and a fold with code in it becomes a block', () => {
  const text =
    '<!-- note -->\r\n<details><summary><b>Log</b></summary>\r\n```\r\n</details>\r\n```\r\n</details>End';
  expect(blocksOf(text)).toEqual([{ summary: 'Log', folded: ['\n```\n</details>\n```\n'] }, 'End']);
});
