import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import markdownIt from 'markdown-it';
import { fitBody } from '../../src/text/fit.js';
import { hostileMarkdown } from './hostile-markdown.js';

const fit = (blocks, room, footer) =>
  fitBody({ blocks, footer }, { room, secrets: [], runUrl: 'https://a.test/run' });

test('renders each kind of block, and none can swallow the next', async () => {
  const blocks = [
    '```\nopen',
    '',
    { code: '```', language: 'md' },
    { summary: '<b> & @x', folded: ['inside'] },
  ];
  expect((await fit(blocks, 1000, 'footer')).split('\n\n')).toEqual([
    '```\nopen\n```',
    '````md\n```\n````',
    '<details>\n<summary>&lt;b> &amp; ＠x</summary>',
    'inside',
    '</details>',
    'footer',
  ]);
});

test('cuts the end, between whole characters, and says how much and where the rest is [F13]', async () => {
  const text = await fit(
    ['verdict', { summary: 'more', folded: [{ code: '👩🏽‍💻'.repeat(500) }] }, 'last'],
    1000,
    'footer',
  );
  expect(text).toMatch(
    /^verdict\n\n<details>\n.*\n\n```\n(?:👩🏽‍💻)+\n```\n\n<\/details>\n\n_Too long.*\n\nfooter$/u,
  );
  const cut = (500 - text.match(/👩/gu).length) * '👩🏽‍💻'.length + 'last'.length;
  expect(text).toContain(
    `${cut} characters were cut. The full text is in [the run's outcome](https://a.test/run)`,
  );
});

test('a cut never leaves the first half of a secret', async () => {
  const secrets = `ghp_${'a1'.repeat(18)} `.repeat(200);
  for (let room = 500; room < 540; room++) expect(await fit([secrets], room)).not.toContain('ghp_');
});

test('any body fits its room, well formed, with its footer in view', async () => {
  const text = fc
    .tuple(hostileMarkdown, fc.integer({ min: 1, max: 8 }))
    .map(([piece, times]) => piece.repeat(times));
  const leaf = fc.oneof(text, fc.record({ code: text }));
  const block = fc.oneof(leaf, fc.record({ summary: text, folded: fc.array(leaf, { maxLength: 3 }) }));
  const renderer = markdownIt({ html: true });
  const property = fc.asyncProperty(
    fc.array(block, { maxLength: 4 }),
    fc.integer({ min: 300, max: 3000 }),
    async (blocks, room) => {
      const body = await fit(blocks, room, 'END');
      const html = renderer.render(body);
      expect(Buffer.byteLength(body)).toBeLessThanOrEqual(room);
      expect(body.isWellFormed()).toBe(true);
      expect(html).toMatch(/<p>END<\/p>\n$/);
      expect(html).not.toMatch(/<img|<!--/);
      expect(html.split('<details>').length).toBe(html.split('</details>').length);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
