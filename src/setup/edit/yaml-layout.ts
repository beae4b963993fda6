import {
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  stringify,
  type Node,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import { isRecord } from '../../domain/json.js';

export type Collection = YAMLMap | YAMLSeq;

/** Other programs read these files as YAML 1.1, where a bare `no` or `on` is a boolean. */
const STYLE = {
  lineWidth: 0,
  blockQuote: false,
  doubleQuotedMinMultiLineLength: Infinity,
  compat: 'yaml-1.1',
} as const;

/** One file's text, and single edits to it in its own indentation and line ends. Each gives the new text. */
export class Layout {
  private readonly newline: string;
  private readonly step: number;

  constructor(private readonly text: string) {
    this.newline = /\r?\n/.exec(text)?.[0] ?? '\n';
    this.step = /^[\w-]+:[ \t]*\r?\n( +)[^\s#]/m.exec(text)?.[1]?.length ?? 2;
  }

  /** `items` is a map or list of what to add. */
  append(node: Collection, items: unknown): string {
    const last = node.items.at(-1);
    if (!node.flow) return this.addLines(this.endOf(last), this.columnOf(this.startOf(node, 0)), items);
    if (last === undefined) return this.splice(offsets(node)[0], this.endOf(node), inline(items));
    return this.splice(this.endOf(last), this.endOf(last), `, ${inline(items).slice(1, -1).trim()}`);
  }

  appendToFile(items: unknown): string {
    const gap = /^\uFEFF?$|\n$/.test(this.text) ? '' : this.newline;
    return this.text + gap + this.block(items, 0) + this.newline;
  }

  replace(node: Node, parent: { node: Collection; index: number }, value: unknown): string {
    const [start, end] = offsets(node);
    const opensBlock = typeof value === 'object' && !parent.node.flow;
    if (start === end) {
      const column = this.columnOf(this.startOf(parent.node, parent.index)) + this.step;
      const at = this.endOf(node);
      return opensBlock ? this.addLines(at, column, value) : this.splice(at, at, ` ${inline(value)}`);
    }
    if (opensBlock && !isMap(parent.node) && isScalar(node))
      return this.splice(start, this.endOf(node), this.block(value, this.columnOf(start)).trimStart());
    const quotes = isScalar(node) && (node.type === 'QUOTE_DOUBLE' || node.type === 'QUOTE_SINGLE');
    const written =
      quotes && typeof value === 'string'
        ? stringify(value, { ...STYLE, defaultStringType: node.type }).trimEnd()
        : inline(value, parent.node.flow);
    return this.splice(start, this.endOf(node), written);
  }

  /** Comments on the lines around the item stay. */
  remove(node: Collection, index: number): string {
    const [start, end] = [this.startOf(node, index), this.endOf(node.items[index])];
    const isLast = index === node.items.length - 1;
    const ownsLine = /^\uFEFF?\s*$/.test(this.text.slice(this.lineStart(start), start));
    if (node.flow && !(ownsLine && /^,?[ \t]*(#.*)?$/.test(this.text.slice(end, this.lineEnd(end))))) {
      if (!isLast) return this.splice(start, this.startOf(node, index + 1), '');
      return this.splice(index > 0 ? this.endOf(node.items[index - 1]) : start, end, '');
    }
    if (!ownsLine && !isLast) return this.splice(start, this.startOf(node, index + 1), '');
    const next = this.text.indexOf('\n', end);
    return this.splice(start - this.columnOf(start), next < 0 ? this.text.length : next + 1, '');
  }

  /** Of a block list's item, the dash. */
  private startOf(node: Collection, index: number): number {
    const item = node.items[index];
    const token = node.srcToken;
    const dashes =
      token?.type === 'block-seq'
        ? token.items.flatMap(({ start }) => start.filter(({ type }) => type === 'seq-item-ind'))
        : [];
    return dashes[index]?.offset ?? offsets(isPair(item) ? item.key : item)[0];
  }

  /** Just past the last character that belongs to it. The parser's own ranges take in the comments that follow. */
  private endOf(item: unknown): number {
    if (isPair(item)) return this.endOf(item.value ?? item.key);
    if (isCollection(item) && !item.flow) return this.endOf(item.items.at(-1));
    return this.text.slice(0, offsets(item)[1]).trimEnd().length;
  }

  private addLines(after: number, column: number, items: unknown): string {
    const at = this.lineEnd(after);
    return this.splice(at, at, this.newline + this.block(items, column));
  }

  private block(value: unknown, column: number): string {
    const lines = stringify(value, STYLE).trimEnd().split('\n');
    return lines.map((line) => ' '.repeat(column) + line).join(this.newline);
  }

  private lineStart(offset: number): number {
    return this.text.slice(0, offset).lastIndexOf('\n') + 1;
  }

  private lineEnd(offset: number): number {
    return offset + this.text.slice(offset).search(/\r?\n|$/);
  }

  private columnOf(offset: number): number {
    return this.text.slice(this.lineStart(offset), offset).replace('\uFEFF', '').length;
  }

  private splice(start: number, end: number, inserted: string): string {
    return this.text.slice(0, start) + inserted + this.text.slice(end);
  }
}

function offsets(node: unknown): [number, number] {
  const [start = 0, end = 0] = (isNode(node) && node.range) || [];
  return [start, end];
}

/** On one line. Inside brackets, more characters call for quotes. */
export function inline(value: unknown, inBrackets = false): string {
  if (Array.isArray(value)) return `[${value.map((item) => inline(item, true)).join(', ')}]`;
  if (isRecord(value))
    return `{ ${Object.entries(value)
      .map((pair) => pair.map((each) => inline(each, true)).join(': '))
      .join(', ')} }`;
  if (!inBrackets) return stringify(value, STYLE).trimEnd();
  return stringify([value], { ...STYLE, collectionStyle: 'flow' })
    .trim()
    .slice(1, -1)
    .trim();
}
