import type { Requirement } from './spec.js';

const VAGUE_WORDS = [
  ...['fast', 'robust', 'appropriate', 'user-friendly', 'quickly', 'easy', 'efficient', 'adequate'],
  ...['reasonable', 'intuitive', 'etc', 'TBD'],
];

export const SHAPES: Record<Requirement['type'], string> = {
  ubiquitous: 'The SYSTEM shall RESPONSE.',
  'event-driven': 'When TRIGGER, the SYSTEM shall RESPONSE.',
  'state-driven': 'While STATE, the SYSTEM shall RESPONSE.',
  'unwanted-behavior': 'If CONDITION, then the SYSTEM shall RESPONSE.',
  'optional-feature': 'Where FEATURE, the SYSTEM shall RESPONSE.',
  complex: 'Where FEATURE, while STATE, when TRIGGER, the SYSTEM shall RESPONSE.',
};

const TYPES: Record<string, Requirement['type']> = {
  when: 'event-driven',
  while: 'state-driven',
  if: 'unwanted-behavior',
  where: 'optional-feature',
};
/** An apostrophe opens no quotation inside a word. */
const QUOTED = /`[^`]*`|"[^"]*"|“[^”]*”|(?<![\p{L}\p{N}])['‘].*?['’](?![\p{L}\p{N}])/gu;
const SHALL = wholeWords(['shall']);
const CONDITIONS = wholeWords(['if', 'when', 'while', 'unless']);

/** Returns a judge of new requirements' wording. */
export function wordingRules(moreVagueWords: string[]) {
  const vague = wholeWords([...VAGUE_WORDS, ...moreVagueWords]);
  return function* ({
    text,
    type,
  }: Pick<Requirement, 'text' | 'type'>): Iterable<[rule: string, message: string]> {
    const prose = proseOf(text);
    const shalls = prose.match(SHALL)?.length ?? 0;
    if (shalls !== 1)
      yield ['shall', `The text has "shall" ${shalls} times. Write one requirement, with one "shall".`];
    const shape = typeOf(text);
    if (shalls > 0 && shape !== type) {
      const other = shape ? `, or set \`type: ${shape}\`` : '';
      yield ['shape', `The text is not ${type}. Write it as "${SHAPES[type]}"${other}`];
    }
    for (const word of new Set(type === 'ubiquitous' ? prose.match(CONDITIONS) : []))
      yield [
        'condition',
        `Ubiquitous text holds always, and this has "${word}". Put the condition first, and change \`type\`.`,
      ];
    for (const word of new Set(prose.match(vague)))
      yield ['vague', `"${word}" cannot be tested. Say what can be measured.`];
  };
}

/** The type that a sentence is shaped as, if any. */
export function typeOf(text: string): Requirement['type'] | undefined {
  const [lead = '', response = ''] = proseOf(text).split(SHALL);
  if (!/[\p{L}\p{N}…]/u.test(response)) return undefined;
  if (/^the \S/.test(lead)) return 'ubiquitous';
  const [, clauses, then] = /^((?:where|while|when|if) .*\S), ?(then )?the \S/.exec(lead) ?? [];
  const keywords: string[] = clauses?.match(/(?<=^|, ?(?:and )?)(?:where|while|when|if)(?= [^\s,])/g) ?? [];
  const [first = '', second] = keywords;
  if (Boolean(then) !== (keywords.at(-1) === 'if')) return undefined;
  if (!second) return TYPES[first];
  return /^(where )*(while )*(when )*(if )*$/.test(`${keywords.join(' ')} `) ? 'complex' : undefined;
}

function proseOf(text: string): string {
  return text.replace(QUOTED, '…').replace(/\s+/g, ' ').trim().toLowerCase();
}

function wholeWords(words: string[]): RegExp {
  const choices = words.map((word) => word.trim().replace(/[.*+?^${}()|[\]\\]/g, '\\$&')).filter(Boolean);
  return new RegExp(`(?<![\\p{L}\\p{N}_])(?:${choices.join('|')})(?![\\p{L}\\p{N}_])`, 'giu');
}
