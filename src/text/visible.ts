// The part of Markdown that a person sees on the page. The rest could speak to an agent unnoticed.
import markdownIt, { type Env } from 'markdown-it';
import { removeInvisible } from './sanitise.js';

const parser = markdownIt({ html: true }).disable('inline');

const CODE_SPAN = /\\[^]|(?<!`)(?<ticks>`+)(?!`)[^]*?(?<!`)\k<ticks>(?!`)/;
/** Whatever is not closed hides all that follows. */
const UNSHOWN = /<!--[^]*?(?:-->|$)|<\?[^]*?(?:\?>|$)|<!\[CDATA\[[^]*?(?:\]\]>|$)|<![a-z][^>]*>?/;
const HIDDEN_ELEMENT =
  /<(?<hidden>[a-z]{1,20})\s[^<>]{0,300}?(?:(?<=\s)hidden(?![\w-])|display\s*:\s*none|visibility\s*:\s*hidden)[^]*?(?:<\/\k<hidden>\s*>|$)/;
const TAG =
  /(?<tag><\/?[a-z][a-z0-9-]*)(?:\s+[a-z_:][\w.:-]*(?:\s*=\s*(?:[^\s"'=<>`]+|'[^']*'|"[^"]*"))?)*\s*\/?>/;
/** Browsers take more for a tag than Markdown does, and a block of HTML reaches them as it is. */
const LOOSE_TAG = /(?<tag><\/?[a-z][a-z0-9-]*)(?:=\s*"[^"]*(?:"|$)|=\s*'[^']*(?:'|$)|[^>])*(?:>|$)/;
const IMAGE_TEXT = /(?<image>!\[)(?:[^[\]]|\[[^[\]]*\])*(?=\][([])/;
const LINK_TITLE = /(?<link>\]\(\s*(?:<[^<>\n]*>|[^\s<\]]+))\s+(?:"[^"]*"|'[^']*'|\([^()]*\))\s*(?=\))/;
const ENTITY = /(?<entity>&#?\w{1,32};)/;

const IN_PROSE = anyOf(CODE_SPAN, UNSHOWN, HIDDEN_ELEMENT, TAG, IMAGE_TEXT, LINK_TITLE, ENTITY);
const IN_HTML = anyOf(UNSHOWN, HIDDEN_ELEMENT, LOOSE_TAG, ENTITY);
/** No word of it is shown, but `Vec<String>` is meant to be. */
const LONGEST_TAG = 32;

function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), 'gi');
}

function shownOf(found: string, { tag, image, link, entity }: Record<string, string | undefined>): string {
  if (entity) return removeInvisible(parser.utils.unescapeAll(entity)) && entity;
  if (!tag) return image ?? link ?? (found.startsWith('<') ? '' : found);
  const address = /\s(?:href|src)=(?:"[^\s"]*"|'[^\s']*')/i.exec(found)?.[0] ?? '';
  return tag.length > LONGEST_TAG ? '' : `${tag}${address}>`;
}

function without(pattern: RegExp, lines: string[]): string {
  return lines
    .join('\n')
    .replace(pattern, (found, ...rest: unknown[]) => shownOf(found, rest.at(-1) as Record<string, string>));
}

/** Without invisible characters, comments, attributes, image descriptions and unused link definitions. Code stays as it is. */
export function visibleMarkdown(markdown: string): string {
  const source = removeInvisible(markdown);
  if (!/[<[&]|```|~~~/.test(source)) return source;
  const lines = source.split('\n');
  const found: Env = {};
  const parts: string[] = [];
  let copied = 0;
  for (const { type, map, markup } of parser.parse(source, found)) {
    const isLeaf = /^(fence|code_block|html_block|hr|(paragraph|heading|tr)_open)$/.test(type);
    if (!isLeaf || !map || map[0] < copied) continue;
    parts.push(...lines.slice(copied, map[0]).filter(isPunctuation));
    const block = lines.slice(map[0], (copied = map[1]));
    if (type === 'fence') parts.push(withLanguageOnly(block, markup));
    else if (type === 'code_block') parts.push(block.join('\n'));
    else parts.push(without(type === 'html_block' ? IN_HTML : IN_PROSE, block));
    if (type === 'html_block' && leavesCommentOpen(block.join('\n'))) copied = lines.length;
  }
  const text = [...parts, ...lines.slice(copied).filter(isPunctuation)].join('\n');
  return [text, ...usedDefinitions(text, found.references ?? {})].join('\n');
}

/** Between blocks stand blank lines, the rules of tables, and link definitions. */
function isPunctuation(line: string): boolean {
  return /^[\s>|:*+-]*$/.test(line);
}

function withLanguageOnly([opening = '', ...code]: string[], fence: string): string {
  const info = opening.indexOf(fence) + fence.length;
  return [opening.slice(0, info) + (/^\s*[\w+#.-]{0,30}/.exec(opening.slice(info))?.[0] ?? ''), ...code].join(
    '\n',
  );
}

function leavesCommentOpen(html: string): boolean {
  return html.lastIndexOf('<!--') > html.lastIndexOf('-->');
}

function usedDefinitions(text: string, references: Record<string, { href: string }>): string[] {
  const labels = new Set(text.match(/(?<=\[)[^[\]]+(?=\])/g)?.map(parser.utils.normalizeReference));
  return Object.entries(references).flatMap(([label, { href }]) =>
    labels.has(label) ? `[${label.toLowerCase()}]: ${href}` : [],
  );
}
