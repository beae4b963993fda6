import { ID_PATTERN } from '../records/spec.js';

interface Ask {
  line: number;
  text: string;
  /** With neither these nor an exclusion, the ask is unanswered. */
  requirements: string[];
  /** What follows `excluded`: a comment's URL, if it is well written. The gate verifies it. */
  excluded?: string;
}

export interface PullBody {
  /** The issues on `Source #N` lines. */
  sources: number[];
  asks: Ask[];
  affected: { id: string; decision: 'unaffected' | 'retired' | 'replaced' }[];
}

const IDS = new RegExp(`${ID_PATTERN}(?!\\d)`, 'g');
const ITEM = /^\s*(?:[-*+]|\d+[.)])\s+(?:\[[ x]\]\s*)?(.*)/is;
const DECISION = new RegExp(`^\\W*(${ID_PATTERN})\\W+(unaffected|retired|replaced)\\b`, 'i');
/** What a template leaves as a hint, and examples. */
const UNREAD = /<!--[^]*?(?:-->|$)|(?<=^|\n) {0,3}(```|~~~)[^]*?(?:\n {0,3}\1|$)/g;

export function parsePullBody(body: string): PullBody {
  const lines = body.replace(UNREAD, (unread) => unread.replace(/[^\n]/g, '')).split(/\r?\n/);
  const parsed: PullBody = { sources: [], asks: [], affected: [] };
  let section = '';
  for (const [index, line] of lines.entries()) {
    section = /^\s*#{1,6}\s+(\w*)/.exec(line)?.[1]?.toLowerCase() ?? section;
    const source = Number(/^\s*source:?\s*#(\d{1,9})\b/i.exec(line)?.[1]);
    if (source && !parsed.sources.includes(source)) parsed.sources.push(source);
    const item = ITEM.exec(line)?.[1]?.trim();
    if (item && section === 'asks') parsed.asks.push(parseAsk(item, index + 1));
    const [, id, decision] = DECISION.exec(item ?? '') ?? [];
    if (id && decision && section === 'affected')
      parsed.affected.push({ id: id.toUpperCase(), decision: decision.toLowerCase() as 'retired' });
  }
  return parsed;
}

function parseAsk(item: string, line: number): Ask {
  const [, text = item, answer = ''] = /^(.*)(?:->|→)(.*)$/s.exec(item) ?? [];
  const ask = { line, text: text.trim() };
  if (/^\s*excluded\b/i.test(answer))
    return { ...ask, requirements: [], excluded: /https?:\/\/[^\s<>)]+/.exec(answer)?.[0] ?? '' };
  return { ...ask, requirements: answer.toUpperCase().match(IDS) ?? [] };
}
