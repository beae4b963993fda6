import markdownIt, { type Token } from 'markdown-it';
import type { Block } from '../../domain/effect.js';
import { blocksOf } from '../../text/blocks.js';

export interface AdfNode {
  type: string;
  attrs?: Record<string, unknown>;
  content?: AdfNode[];
  text?: string;
  marks?: AdfNode[];
}

/** Jira's limit on a comment or description, which it applies to the JSON. */
const MAX_LENGTH = 32_767;
const CUT = '\n\n(The rest did not fit into Jira.)';
const parser = markdownIt({ html: false, linkify: true }).disable(['reference', 'image']);

const MARKS: Record<string, string | undefined> = { strong: 'strong', em: 'em', s: 'strike' };
const CONTAINERS: Record<string, string | undefined> = {
  p: 'paragraph',
  ul: 'bulletList',
  ol: 'orderedList',
  li: 'listItem',
  blockquote: 'blockquote',
  table: 'table',
  tr: 'tableRow',
  th: 'tableHeader',
  td: 'tableCell',
};
/** All that a list item or a quote may hold. */
const NESTABLE = ['paragraph', 'codeBlock', 'bulletList', 'orderedList'];

/** Markdown as a document with no mention, card or image in it. Only links under `ownUrls` can be followed. */
export function toAdf(markdown: string, ownUrls: string[]): AdfNode & { version: 1 } {
  for (let kept = markdown.length; ;) {
    const text = kept < markdown.length ? markdown.slice(0, kept).replace(/\p{Cs}$/u, '') + CUT : markdown;
    const content = blocksOf(text).flatMap((block) => nodesOf(block, ownUrls));
    const document = { version: 1 as const, type: 'doc', content };
    const { length } = JSON.stringify(document);
    if (length <= MAX_LENGTH) return document;
    kept = Math.floor(kept * (MAX_LENGTH / length) * 0.95);
  }
}

function nodesOf(block: Block, ownUrls: string[]): AdfNode[] {
  if (typeof block === 'string') return build(parser.parse(block, {}).values(), ownUrls);
  if (!('folded' in block)) return [];
  const content = filled(block.folded.flatMap((inner) => nodesOf(inner, ownUrls)));
  return [{ type: 'expand', attrs: { title: parser.utils.unescapeAll(block.summary) }, content }];
}

/** Takes tokens up to the one that closes the current container. */
function build(tokens: Iterator<Token, undefined>, ownUrls: string[]): AdfNode[] {
  const nodes: AdfNode[] = [];
  for (let token = tokens.next().value; token && token.nesting >= 0; token = tokens.next().value) {
    if (token.nesting > 0) nodes.push(...container(token, build(tokens, ownUrls)));
    else if (token.type === 'inline') nodes.push(...inline(token.children ?? [], ownUrls));
    else if (token.type === 'hr') nodes.push({ type: 'rule' });
    else {
      const [language] = /^\S+/.exec(token.info) ?? [];
      const content = textNode(token.content.replace(/\n$/, ''), []);
      nodes.push({ type: 'codeBlock', attrs: { language }, content });
    }
  }
  return nodes;
}

function container(token: Token, content: AdfNode[]): AdfNode[] {
  if (token.type === 'heading_open')
    return [{ type: 'heading', attrs: { level: Number(token.tag.slice(1)) }, content }];
  const type = CONTAINERS[token.tag];
  if (!type) return content;
  if (type === 'orderedList')
    return [{ type, attrs: { order: Number(token.attrGet('start') ?? 1) }, content }];
  if (type === 'tableHeader' || type === 'tableCell')
    return [{ type, content: [{ type: 'paragraph', content }] }];
  if (type !== 'listItem' && type !== 'blockquote') return [{ type, content }];
  const nested = filled(content.flatMap(nestable));
  return [{ type, content: nested[0]?.type.endsWith('List') ? [...filled([]), ...nested] : nested }];
}

function nestable(node: AdfNode): AdfNode[] {
  if (NESTABLE.includes(node.type)) return [node];
  if (node.type === 'heading') return [{ type: 'paragraph', content: node.content }];
  return node.content?.flatMap(nestable) ?? [];
}

function filled(content: AdfNode[]): AdfNode[] {
  return content.length > 0 ? content : [{ type: 'paragraph', content: [] }];
}

function inline(tokens: Token[], ownUrls: string[]): AdfNode[] {
  const open: { mark?: AdfNode; after?: string }[] = [];
  return tokens.flatMap((token) => {
    if (token.type.endsWith('break')) return { type: 'hardBreak' };
    if (token.nesting < 0) return textNode(open.pop()?.after ?? '', []);
    if (token.nesting > 0) {
      const type = MARKS[token.tag];
      open.push(type ? { mark: { type } } : link(token, ownUrls));
      return [];
    }
    const marks = [...new Map(open.flatMap(({ mark }) => (mark ? [[mark.type, mark]] : []))).values()];
    if (token.type === 'code_inline')
      return textNode(token.content, [...marks.filter(({ type }) => type === 'link'), { type: 'code' }]);
    // `[~…]` is a mention in the wiki markup that parts of Jira still use.
    return textNode(token.content.replaceAll('[~', '[\u200B~'), marks);
  });
}

/** Any other link shows its address as text. */
function link(token: Token, ownUrls: string[]): { mark?: AdfNode; after?: string } {
  const written = String(token.attrGet('href'));
  const href = URL.canParse(written) ? new URL(written).href : '';
  if (ownUrls.some((url) => href.startsWith(url))) return { mark: { type: 'link', attrs: { href } } };
  return token.info === 'auto' ? {} : { after: ` (${written})` };
}

function textNode(text: string, marks: AdfNode[]): AdfNode[] {
  return text ? [{ type: 'text', text, ...(marks.length > 0 && { marks }) }] : [];
}
