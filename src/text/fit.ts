import type { Block } from '../domain/effect.js';
import { codeBlock, plural } from './markdown.js';
import { sanitise, sanitiseLine, sanitisePlain } from './sanitise.js';

/** In bytes, which keeps under GitHub's 65,536 characters however they are counted. */
export const BODY_LIMIT = 65_000;

const GAP = '\n\n';
const NOTICE_ROOM = 200;
const FOOTER_LIMIT = 2_000;
const SUMMARY_LIMIT = 200;

/** A block with nothing left to look up. */
export type TextBlock = string | Extract<Block, { code: string }> | { summary: string; folded: TextBlock[] };

export interface Body {
  blocks: TextBlock[];
  footer?: string | undefined;
}

export interface Fitting {
  /** The bytes that the body may take. */
  room: number;
  secrets: string[];
  /** The only hosts that links may lead to. */
  linkHosts?: string[];
  /** Where the outcome, and so the full text, can be found. */
  runUrl?: string | undefined;
}

interface Fitted {
  text: string;
  /** How many characters were left out. */
  cut: number;
}

function lengthOf(blocks: TextBlock[]): number {
  return blocks.reduce((sum, block) => {
    if (typeof block === 'string') return sum + block.length;
    return sum + ('code' in block ? block.code.length : lengthOf(block.folded));
  }, 0);
}

/** Ends at a line's end if one is near, and never inside a character. */
function beginning(text: string, length: number): string {
  if (length >= text.length) return text;
  const lineEnd = text.lastIndexOf('\n', length);
  if (lineEnd > length / 2) return text.slice(0, lineEnd);
  return text.slice(0, new Intl.Segmenter().segment(text).containing(length)?.index);
}

/** Secrets go before the cut, which could hide their shape. Markdown is defused after it, which could open it. */
async function fitText(
  raw: string,
  { room, secrets, linkHosts }: Fitting,
  toMarkdown: (text: string) => string,
): Promise<Fitted> {
  const whole = await sanitisePlain(raw, secrets);
  for (let length = room; length > 0;) {
    const kept = beginning(whole, length);
    const text = await sanitise(toMarkdown(kept), [], linkHosts);
    const size = Buffer.byteLength(text);
    if (size <= room) return { text, cut: whole.length - kept.length };
    length = Math.floor(kept.length * Math.min(room / size, 0.95));
  }
  return { text: '', cut: whole.length };
}

async function fitBlock(block: TextBlock, fitting: Fitting): Promise<Fitted> {
  if (typeof block === 'string') return fitText(block, fitting, (text) => text);
  if ('code' in block) return fitText(block.code, fitting, (code) => codeBlock(code, block.language));
  const summary = await sanitiseLine(block.summary, SUMMARY_LIMIT, fitting.secrets);
  const opening = `<details>\n<summary>${summary.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</summary>${GAP}`;
  const closing = `${GAP}</details>`;
  const room = fitting.room - Buffer.byteLength(opening + closing);
  const { text, cut } = await fitBlocks(block.folded, { ...fitting, room });
  return { text: text && opening + text + closing, cut };
}

async function fitBlocks(blocks: TextBlock[], fitting: Fitting): Promise<Fitted> {
  const texts: string[] = [];
  let { room } = fitting;
  for (const [index, block] of blocks.entries()) {
    const { text, cut } = await fitBlock(block, { ...fitting, room });
    if (text) {
      texts.push(text);
      room -= Buffer.byteLength(text + GAP);
    }
    if (cut > 0) return { text: texts.join(GAP), cut: cut + lengthOf(blocks.slice(index + 1)) };
  }
  return { text: texts.join(GAP), cut: 0 };
}

/** Sanitised Markdown that fits. It loses its end first, says so, and keeps its footer. */
export async function fitBody({ blocks, footer = '' }: Body, fitting: Fitting): Promise<string> {
  const end = (await fitBlock(footer, { ...fitting, room: FOOTER_LIMIT })).text;
  const outcome = fitting.runUrl ? `[the run's outcome](${fitting.runUrl})` : "the run's outcome";
  const room = fitting.room - Buffer.byteLength(end + outcome) - NOTICE_ROOM;
  const { text, cut } = await fitBlocks(blocks, { ...fitting, room });
  const notice = `_Too long to post whole: the last ${plural(cut, 'character')} were cut. The full text is in ${outcome}._`;
  return [text, cut > 0 ? notice : '', end].filter(Boolean).join(GAP);
}
