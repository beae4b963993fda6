import { asList, asObject, asText } from '../../domain/json.js';
import { codeBlock, inlineCode, tableCell } from '../../text/markdown.js';

const WRAPPERS: Record<string, string | undefined> = { strong: '**', em: '*', strike: '~~' };

/** Atlassian Document Format as Markdown. Text is not escaped, so that a command reads as it was typed. */
export function fromAdf(value: unknown): string {
  const node = asObject(value);
  const attrs = asObject(node.attrs);
  const children = asList(node.content);
  const inline = () => children.map(fromAdf).join('');
  const blocks = () => children.map(fromAdf).filter(Boolean).join('\n\n');
  switch (node.type) {
    case 'text':
      return asList(node.marks).reduce(marked, asText(node.text) ?? '');
    case 'hardBreak':
      return '\n';
    case 'paragraph':
    case 'decisionItem':
      return inline();
    case 'taskItem':
      return `[${attrs.state === 'DONE' ? 'x' : ' '}] ${inline()}`;
    case 'heading':
      return `${'######'.slice(0, Number(attrs.level))} ${inline()}`;
    case 'codeBlock':
      return codeBlock(inline(), asText(attrs.language));
    case 'blockquote':
    case 'panel':
      return blocks().replace(/^/gm, '> ');
    case 'bulletList':
    case 'taskList':
    case 'decisionList':
      return children.map((child) => item('- ', child)).join('\n');
    case 'orderedList':
      return children.map((child, at) => item(`${Number(attrs.order ?? 1) + at}. `, child)).join('\n');
    case 'table':
      return table(children.map((row) => asList(asObject(row).content).map(fromAdf)));
    case 'expand':
    case 'nestedExpand':
      return `<details>\n<summary>${asText(attrs.title) ?? ''}</summary>\n\n${blocks()}\n\n</details>`;
    case 'rule':
      return '---';
    case 'media':
    case 'mediaInline':
      return `(attachment: ${asText(attrs.alt) ?? 'unnamed'})`;
    case 'date':
      return dayOf(Number(attrs.timestamp));
    default:
      // Mentions, emoji, status lozenges and cards, then any container.
      return asText(attrs.text) ?? asText(attrs.shortName) ?? asText(attrs.url) ?? blocks();
  }
}

function marked(text: string, mark: unknown): string {
  const { type, attrs } = asObject(mark);
  const href = asText(asObject(attrs).href);
  if (type === 'code') return inlineCode(text);
  if (type === 'link' && href && href !== text) return `[${text}](${href})`;
  const wrapper = WRAPPERS[String(type)] ?? '';
  return wrapper + text + wrapper;
}

function item(bullet: string, node: unknown): string {
  return bullet + fromAdf(node).replace(/\n(?=.)/g, `\n${' '.repeat(bullet.length)}`);
}

function table([head = [], ...rows]: string[][]): string {
  return [head, head.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map(tableCell).join(' | ')} |`)
    .join('\n');
}

function dayOf(timestamp: number): string {
  const date = new Date(timestamp);
  return Number.isNaN(date.getTime()) ? '' : date.toISOString().slice(0, 10);
}
