import type { Block } from '../domain/effect.js';

const FOLD = /^<details[^>\n]{0,20}>\s{0,20}<summary>([^\n]{0,500}?)<\/summary>/gm;
const UNFOLD = /^<\/details>/m;

/** The sanitiser shows raw HTML as text, so what scripts commonly use is turned into blocks, or dropped, first. */
export function blocksOf(markdown: string): Block[] {
  const text = markdown.replace(/^<!--.*-->[ \t\r]*$/gm, '').replace(/^<sub>(.*)<\/sub>/gm, '$1');
  const [opening = '', ...rest] = text.split(FOLD);
  const blocks: Block[] = [opening];
  for (let at = 0; at < rest.length; at += 2) {
    const [inside = '', ...after] = (rest[at + 1] ?? '').split(UNFOLD);
    blocks.push({ summary: (rest[at] ?? '').replace(/<\/?(b|strong)>/g, ''), folded: [inside] }, ...after);
  }
  return blocks.filter((block) => typeof block !== 'string' || block.trim());
}
