import markdownIt from 'markdown-it';
import type { Block } from '../domain/effect.js';

const parser = markdownIt().disable('inline');

const COMMENT = /^<!--(?:(?!-->).)*-->[ \t]*$/gm;
const FOLD = /^<details[^>\n]{0,20}>\s{0,20}<summary>([^\n]{0,500}?)<\/summary>/gm;
const UNFOLD = /^<\/details>/m;
/** Opens each line of fenced code for the while, so that no pattern takes it for HTML. */
const SHIELD = '\0';

/** The sanitiser shows raw HTML as text, so what scripts commonly use is turned into blocks, or dropped, first. */
export function blocksOf(markdown: string): Block[] {
  const text = shielded(markdown)
    .replace(COMMENT, '')
    .replace(/^<sub>(.*)<\/sub>/gm, '$1');
  const [opening = '', ...rest] = text.split(FOLD);
  const blocks: Block[] = [unshielded(opening)];
  for (let at = 0; at < rest.length; at += 2) {
    const [inside = '', ...after] = (rest[at + 1] ?? '').split(UNFOLD).map(unshielded);
    blocks.push({ summary: (rest[at] ?? '').replace(/<\/?(b|strong)>/g, ''), folded: [inside] }, ...after);
  }
  return blocks.filter((block) => typeof block !== 'string' || block.trim());
}

function shielded(markdown: string): string {
  const lines = markdown.split(/\r\n?|\n/);
  for (const { type, map } of parser.parse(markdown, {})) {
    const [first, end] = (type === 'fence' && map) || [0, 0];
    for (let at = first; at < end; at++) lines[at] = SHIELD + (lines[at] ?? '');
  }
  return lines.join('\n');
}

function unshielded(text: string): string {
  return text.replaceAll(SHIELD, '');
}
