import { expect, test } from '@jest/globals';
import { visibleMarkdown } from '../../src/text/visible.js';

test.each([
  ['a comment', 'one <!-- SECRET --> two', 'one  two'],
  ['a comment over several paragraphs', 'one\n\n<!--\nSECRET\n\nSECRET\n-->\n\ntwo', 'one\n\n\n\ntwo'],
  ['a comment that is never closed', 'one\n\n<div><!--\n\nSECRET', 'one\n\n<div>'],
  ['a comment split by an invisible character', 'one <!\u200b-- SECRET --> two', 'one  two'],
  ['a comment that holds backticks', 'one <!-- `SECRET --> two`', 'one  two`'],
  ['a comment between escaped backticks', '\\`<!-- SECRET -->\\`', '\\`\\`'],
  ['a comment that holds a fence', '<!--\n```\nSECRET\n```\n-->\ntwo', '\ntwo'],
  ['a comment in a table', '| a |\n| - |\n| b <!-- SECRET --> |', '| a |\n| - |\n| b  |'],
  ['a processing instruction', 'one <?SECRET?> two', 'one  two'],
  ['attributes', 'see <img alt="SECRET" src="a.png" title=\'SECRET\'>', 'see <img src="a.png">'],
  ['what only a browser takes for a tag', '<div SECRET, !SECRET>one</div>', '<div>one</div>'],
  ['a hidden element', 'a <span style="display: none">SECRET</span><b hidden>SECRET</b>b', 'a b'],
  ['the description of an image', '![SECRET](a.png "SECRET")', '![](a.png)'],
  ['a link definition that nothing uses', 'one\n\n[//]: # (SECRET)', 'one\n'],
  ['the title of a link definition', 'see [a]\n\n[a]: /b "SECRET"', 'see [a]\n\n[a]: /b'],
  ['words after the language of a fence', '```js SECRET\ncode\n```', '```js\ncode\n```'],
  ['entities for invisible characters', 'a&#xE0041;&ZeroWidthSpace;&amp;b', 'a&amp;b'],
  ['tag characters and overrides', 'a\u{e0053}\u{e0045}\u202eb\u200e', 'ab'],
])('removes %s', (_, text, shown) => {
  expect(visibleMarkdown(text)).toBe(shown);
});

test.each([
  ['a fenced block', '```html\n<!-- note -->\n<p hidden title="x">a</p>\n```'],
  ['a fenced block in a quoted list', '> - one\n>\n>   ~~~\n>   <!-- note -->\n>   ~~~'],
  ['an indented block', 'one\n\n    <!-- note -->'],
  ['code spans', 'Use `<!-- note -->` or ``a ` <b id="c">``.'],
  [
    'ordinary Markdown',
    '# A\n\nB\n===\n\n- [ ] a < b, [c](/d)\n\n---\n\nVec<String> <https://example.com/a>',
  ],
  ['emoji', '👩🏽‍💻 🏳️‍🌈 1️⃣ ❤️ 🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}'],
  ['Persian and Hebrew', 'می\u200cخواهم שלום!\u200f abc'],
  ['Indic scripts', 'क्\u200dष അവന്\u200d ક્\u200cષ ஸ்\u200cரீ'],
])('leaves %s alone', (_, text) => {
  expect(visibleMarkdown(text)).toBe(text);
});
