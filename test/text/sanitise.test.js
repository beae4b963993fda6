import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import markdownIt from 'markdown-it';
import { defuseClosingKeywords, removeInvisible, sanitise, sanitiseLine } from '../../src/text/sanitise.js';
import { hostileMarkdown } from './hostile-markdown.js';

describe('sanitise', () => {
  test.each([
    '## Heading\n\n- **bold**, _italic_ and ~~gone~~\n- [a link](https://a.test/x_(y)) and <https://a.test>',
    'See [the guide](docs/a.md#b:c), [#1](#top) and `https://b.test`, or (https://a.test).',
    'If a < b && c > d, write to dev@a.test. See #12 and /usr/bin.',
    'Use `List<T>`, `@Override`, `vec![1]` and `` a`b ``, then `/fs-fix`.',
    '```html\n<!-- note -->\n<img src="logo.png"> @media ![a](b)\n/usr/bin/env\n```',
    '1. Change it:\n   ```java\n   @Override\n\n   List<T> all();\n   ```\n2. Test it.',
    '> Quoted:\n> ```\n> <div>\n> ```',
    '| a | b |\n|---|---|\n| `x \\| y` | `<br>` |',
    '👩🏽‍💻 ❤️ 1️⃣ 🏳️‍🌈 日本語 می‌خواهم',
  ])('leaves %j as it is', async (text) => {
    expect(await sanitise(text, [], ['a.test'])).toBe(text);
  });

  test.each([
    ['a mention', 'cc @octocat, _@acme/team_', 'cc @&#8203;octocat, _@&#8203;acme/team_'],
    ['a mention spelt with an entity', '&#64;octocat &commat;x', '&amp;#64;octocat &amp;commat;x'],
    ['an @ in a link', 'https://a.test/@scope/x', 'https://a.test/%40scope/x'],
    ['a forged marker', '<!-- fullsend:review-agent -->', '&lt;!-- fullsend:review-agent -->'],
    ['a marker in code', '`<!-- sticky:history-end -->`', '`<! -- sticky:history-end -->`'],
    ['raw HTML', '</details><img src=x>', '&lt;/details>&lt;img src=x>'],
    ['an image', '![a](https://a.test/?d=1)', '!\\[a](https://a.test/?d=1)'],
    ['a link definition', '[//]: # (hidden)', '[//]\\: # (hidden)'],
    ['a link elsewhere', '[a](https://b.test/data)', '[a]\\(https[:]//b.test/data)'],
    ['a bare address', '<http://data.b.test> www.b.test/data', '&lt;http[:]//data.b.test> www[.]b.test/data'],
    [
      'a host that starts like ours',
      'https://a.test.b.test https://a.test@b.test',
      'https[:]//a.test.b.test https[:]//a.test@b.test',
    ],
    [
      'a link without a scheme or slashes',
      '[a](//b.test/x) [a](http:b.test)',
      '[a]\\(//b.test/x) [a]\\(http:b.test)',
    ],
    ['a link inside an address', '[x://a.test/](//b.test)', '[x://a.test/]\\(//b.test)'],
    ['a link title', '[a](b "hidden")', '[a]\\(b "hidden")'],
    ['a diagram', '```mermaid\ngraph\n```', '```text\ngraph\n```'],
    ['a command', 'Done.\r\n/fs-fix now', 'Done.\n\\/fs-fix now'],
    ['a command in code', '```\n/lgtm\n```', '```\n /lgtm\n```'],
    ['an open fence', '~~~js hidden\nlet a', '```js\nlet a\n```'],
    ['indented code', 'a\n\n    <b>', 'a\n\n```\n<b>\n```'],
    ['a span that a table would split', '`a|<b>`\n-|-', '`a\\|<b>`\n-|-'],
    ['a span that a URL would swallow', 'https://a.test/` <b> `', 'https://a.test/&#96; &lt;b> &#96;'],
    ['a keyword hidden by a zero-width space', 'fi\u200bxes #1', 'fixes the issue #1'],
    ['a secret split by one', `ghp_\u200b${'a1'.repeat(18)}`, '[REDACTED]'],
  ])('defuses %s', async (_, text, expected) => {
    expect(await sanitise(text, [], ['a.test'])).toBe(expected);
  });

  test('whatever is joined, nothing loads, hides, mentions or swallows what follows', async () => {
    const renderer = markdownIt({ html: true });
    const property = fc.asyncProperty(hostileMarkdown, hostileMarkdown, async (one, other) => {
      const safe = `${await sanitise(one)}\n\n${await sanitise(other)}\n\nEND`;
      const html = renderer.render(safe);
      expect(safe).not.toMatch(/<!-- fullsend|^\/fs-fix\s|\bFixes #1|[\r\u200b]/m);
      expect(html).not.toMatch(/<img|<!--|<\/?details|language-mermaid"/);
      expect(html.replace(/<(code|a)\b[^]*?<\/\1>/g, ' ')).not.toMatch(/(?<![a-z0-9])@[a-z]/i);
      expect(html).toMatch(/<p>END<\/p>\n$/);
    });
    await fc.assert(property, { seed: 1, numRuns: 1500 });
  });
});

test.each([
  ['Fixes #12', 'Fixes the issue #12'],
  ['so it CLOSES: acme/widgets#3.', 'so it CLOSES: the issue acme/widgets#3.'],
  ['**Resolved** GH-4', '**Resolved** the issue GH-4'],
  ['Implements issue #1, fixing a/b/c#2', 'Implements the issue #1, fixing the issue a/b/c#2'],
  [
    'closing https://gitlab.com/a/b/-/work_items/3',
    'closing the issue https://gitlab.com/a/b/-/work_items/3',
  ],
  ['fix:#5', 'fix: the issue #5'],
  ['fixed https://github.com/a/b/issues/6', 'fixed the issue https://github.com/a/b/issues/6'],
  ['closes [it](https://github.com/a/b/issues/7)', 'closes the issue [it](https://github.com/a/b/issues/7)'],
  ['fix(#8): prefixes #9, and fixes the bug in #10', 'fix(#8): prefixes #9, and fixes the bug in #10'],
])('defuseClosingKeywords(%j)', (text, expected) => {
  expect(defuseClosingKeywords(text)).toBe(expected);
  expect(defuseClosingKeywords(expected)).toBe(expected);
});

test.each([
  ['a\u202eb\u2066c\ufeff\u00ad\0\x1b', 'abc'],
  ['a\u{e0068}\u{e0069}\u200d\ufe0f\ud83d', 'a'],
  ['❤\ufe0f\ufe0f\ufe01\u{e0100}', '❤\ufe0f'],
  ['a\r\nb\rc\td', 'a\nb\nc\td'],
])('removeInvisible(%j)', (text, expected) => {
  expect(removeInvisible(text)).toBe(expected);
});

test('a title is one bounded line that mentions and closes nothing', async () => {
  const title = await sanitiseLine('Fixes #1\nfor @octocat with hunter2-hunter2 and more', 47, [
    'hunter2-hunter2',
  ]);
  expect(title).toBe('Fixes the issue #1 for ＠octocat with [REDACTED]…');
});
