import markdownIt, { type Token } from 'markdown-it';
import { codeBlock } from './markdown.js';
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

/**
 * Parsers disagree about deep and lazy nesting, but all see a fence behind one `>` or up to three spaces.
 * That keeps a block in its quote or its outermost list item.
 */
function marginOf(block: Token, firstLine: string): string {
  if (block.level === 0) return '';
  if (firstLine.startsWith('>')) return '> ';
  return ' '.repeat(Math.min(firstLine.search(/[`~]|$/), 3));
}

function refenced(block: Token, firstLine: string): string {
  const language = /^[\w+#.-]*/.exec(block.info.trim())?.[0] ?? '';
  // GitHub lets any 255 backticks close a longer fence.
  const code = block.content.replace(/`{200}(?=`)/g, '$& ');
  const margin = marginOf(block, firstLine);
  return codeBlock(code, DRAWN_LANGUAGES.test(language) ? 'text' : language)
    .split('\n')
    .map((line) => defuseSource(line === '' ? margin.trim() : margin + line))
    .join('\n');
}

function defusedProse(lines: string[], linkHosts: string[]): string[] {
  let inTable = false;
  return lines.map((line, index) => {
    inTable = /[^ \t]/.test(line) && (inTable || TABLE_RULE.test(lines[index + 1] ?? ''));
    return defuseSource(defuseProse(line, inTable, linkHosts));
  });
}

/**
 * Escapes what would act in prose, and writes each code block in a fence of our own. The result starts at the
 * margin and leaves nothing open, so it means the same whatever stands a blank line before or after it.
 */
export function defuseMarkdown(text: string, linkHosts: string[]): string {
  const source = text.trim();
  const lines = source.split('\n');
  const parts: string[][] = [];
  let copied = 0;
  for (const token of parser.parse(source, {})) {
    if (!token.map || (token.type !== 'fence' && token.type !== 'code_block')) continue;
    const [first, end] = token.map;
    parts.push(defusedProse(lines.slice(copied, first), linkHosts), [refenced(token, lines[first] ?? '')]);
    copied = end;
  }
  return [...parts, defusedProse(lines.slice(copied), linkHosts)].flat().join('\n');
}
