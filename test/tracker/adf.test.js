import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { fromAdf } from '../../src/forge/jira/from-adf.js';
import { toAdf } from '../../src/forge/jira/to-adf.js';
import { adfFault, nodesIn } from '../world/jira/adf.js';

const OWN = ['https://github.com/acme/widgets/'];
const linksIn = (document) =>
  nodesIn(document).flatMap(({ marks = [] }) => marks.flatMap(({ attrs }) => attrs?.href ?? []));

test.each([
  '## Cause\n\nIt is **bold**, *slanted*, ~~gone~~ and `code`.\nSecond line.',
  '- one\n- two\n\n  3. three\n  4. four',
  '> quoted\n\n---\n\n```js\nconst a = 1;\n```',
  '| a | b |\n| --- | --- |\n| 1 | x \\| y |',
  '<details>\n<summary>More</summary>\n\nInside.\n\n</details>',
  '[the run](https://github.com/acme/widgets/actions/runs/1)',
])('%j comes back as it went in', (markdown) => {
  const document = toAdf(markdown, OWN);
  expect(adfFault(document)).toBeUndefined();
  expect(fromAdf(document)).toBe(markdown);
});

test.each([
  ['[here](https://example.com/a)', 'here (https://example.com/a)'],
  ['https://example.com/a', 'https://example.com/a'],
  [
    '[up](https://github.com/acme/widgets/../../other/x)',
    'up (https://github.com/acme/widgets/../../other/x)',
  ],
  ['![pixel](https://example.com/p.png)', '!pixel (https://example.com/p.png)'],
  ['@dev [~accountid:dev]', '@dev [\u200B~accountid:dev]'],
])('%s stays text', (markdown, text) => {
  const document = toAdf(markdown, OWN);
  expect(linksIn(document)).toEqual([]);
  expect(fromAdf(document)).toBe(text);
});

test('a text that Jira has no room for is cut, and says so', () => {
  const document = toAdf('- `a` **b**\n'.repeat(4000), OWN);
  expect(adfFault(document)).toBeUndefined();
  expect(fromAdf(document)).toMatch(/^- `a` \*\*b\*\*\n[^]*did not fit into Jira\.\)$/);
});

test('any Markdown gives a document that Jira takes, with no foreign link', () => {
  const pieces = [
    '> ',
    '- ',
    '1. ',
    '# ',
    '\n',
    '\n\n',
    '  ',
    '**',
    '*',
    '`',
    '```\n',
    '---',
    'a',
    '|a|\n|-|\n',
    '[',
    '](https://example.com)',
    '<details><summary>s</summary>',
    '</details>',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 30, size: 'max' }), (parts) => {
      const document = toAdf(parts.join(''), OWN);
      expect([adfFault(document), linksIn(document)]).toEqual([undefined, []]);
    }),
    { seed: 8, numRuns: 500 },
  );
});

test("what only Jira's editor makes is read as text", () => {
  const content = [
    { type: 'mention', attrs: { id: 'dev', text: '@Dev' } },
    { type: 'text', text: ' see ' },
    { type: 'inlineCard', attrs: { url: 'https://example.com/a' } },
  ];
  const blocks = [
    { type: 'panel', content: [{ type: 'paragraph', content }] },
    { type: 'taskList', content: [{ type: 'taskItem', attrs: { state: 'DONE' }, content: [content[0]] }] },
    { type: 'mediaSingle', content: [{ type: 'media', attrs: { alt: 'crash.png' } }] },
  ];
  expect(fromAdf({ type: 'doc', content: blocks })).toBe(
    '> @Dev see https://example.com/a\n\n- [x] @Dev\n\n(attachment: crash.png)',
  );
  expect(fromAdf(null)).toBe('');
});
