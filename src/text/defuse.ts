import markdownIt, { type Token } from 'markdown-it';
import { defuseProse } from './prose.js';

/** Parses blocks only, and as GitHub will once raw HTML and link definitions are escaped. */
const parser = markdownIt({ html: false }).disable(['reference', 'inline']);

/** GitHub draws these instead of showing them, and a drawing can load images. */
const DRAWN_LANGUAGES = /^(?:mermaid|geojson|topojson|stl|math)$/i;
const TABLE_RULE = /^(?=.*[|:])(?=.*-)[\s>|:-]+$/;

/** What stays live even in code, because bots and marker searches read a comment's source. */
function defuseSource(line: string): string {
  return line
    .replace(/<!--(?=\s{0,20}(?:fullsend|sticky|finding):)/g, '<! --')
    .replace(/^\/[a-z][\w-]*(?!\S)/i, ' $&');
}

function openingLine(line: string, fence: Token): string {
  const word = /^[\w+#.-]{0,30}/.exec(fence.info.trim())?.[0] ?? '';
  const opening = line.slice(0, line.indexOf(fence.markup) + fence.markup.length);
  return opening + (DRAWN_LANGUAGES.test(word) ? 'text' : word);
}

function isClosed(fence: Token, lineCount: number): boolean {
  return fence.content.split('\n').length < lineCount;
}

/** Which lines may be rows of a table: those from a rule's header to the next blank line. */
function tableRows(lines: string[]): boolean[] {
  let inTable = false;
  return lines.map((line, index) => {
    inTable = line.trim() !== '' && (inTable || TABLE_RULE.test(lines[index + 1] ?? ''));
    return inTable;
  });
}

/**
 * Escapes what would act in prose, and leaves code as it is. The result starts at the margin and leaves no fence
 * open, so that it means the same whatever stands before or after it, a blank line away.
 */
export function defuseMarkdown(text: string): string {
  const source = text.trim();
  const lines = source.split('\n');
  const code = new Map<number, string>();
  const closing: string[] = [];
  for (const token of parser.parse(`${source}\n`, {})) {
    if (!token.map || (token.type !== 'fence' && token.type !== 'code_block')) continue;
    const [first, end] = token.map;
    lines.slice(first, end).forEach((line, offset) => code.set(first + offset, line));
    if (token.type !== 'fence') continue;
    code.set(first, openingLine(lines[first] ?? '', token));
    // A fence inside a list or a quote ends with it.
    if (token.level === 0 && !isClosed(token, end - first)) closing.push(token.markup);
  }
  const inTable = tableRows(lines);
  return lines
    .map((line, index) => defuseSource(code.get(index) ?? defuseProse(line, inTable[index] ?? false)))
    .concat(closing)
    .join('\n');
}
