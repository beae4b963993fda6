import {
  Composer,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  Parser,
  visit,
  type CST,
  type Document,
} from 'yaml';
import { messageOf } from '../domain/errors.js';
import { byteSize, LIMITS } from '../domain/limits.js';
import { ConfigError, errorAt, type Place } from './diagnostic.js';

const USUAL_SIZE = { bytes: LIMITS.yamlBytes, values: LIMITS.yamlValues };
const TOO_DEEP = [
  `it is nested more than ${LIMITS.yamlNesting} deep`,
  'Check its brackets and indentation.',
] as const;

const OPTIONS = {
  schema: 'failsafe',
  customTags: ['null' as const],
  merge: true,
  // The library's own check takes quadratic time.
  uniqueKeys: false,
  logLevel: 'error' as const,
};

/** Map keys and list positions, from the top of a file. */
export type KeyPath = readonly (string | number)[];

/** Where a value is written or, if it is not, the nearest value around it. */
export type Locate = (...path: KeyPath) => Place;

export interface Yaml {
  /** Every scalar is its literal text, or null. A schema decides which are booleans and numbers. */
  data: unknown;
  at: Locate;
}

export function parseYaml(text: string, file: string, limits = USUAL_SIZE): Yaml {
  const lineCounter = new LineCounter();
  function place(offset: number): Place {
    return { file, line: Math.max(1, lineCounter.linePos(offset).line) };
  }
  function invalid(offset: number, cause: string, remedy: string): ConfigError {
    return new ConfigError(errorAt(place(offset), `The YAML cannot be read: ${cause}.`, remedy));
  }

  if (Buffer.byteLength(text) > limits.bytes) {
    throw invalid(0, `it is larger than ${byteSize(limits.bytes)}`, 'Make the file smaller.');
  }
  // The parser needs a kilobyte for each of these, so a file that is nothing else is refused unread.
  if ((text.match(/[[{,]|[-?:]\s/g)?.length ?? 0) > 2 * limits.values)
    throw invalid(0, `it has more than ${limits.values} values`, 'Make the file smaller.');
  const tokens = tokensOf(cleaned(text), lineCounter, (offset) => invalid(offset, ...TOO_DEEP));
  const [document, second] = new Composer(OPTIONS).compose(tokens, true);
  if (!document) return { data: null, at: () => place(0) };
  // It looks like a space, and turns a key and its value into one piece of text.
  const noBreak = /^[ -]*(?:[\w.][\w.-]*:)?\u00A0/m.exec(cleaned(text));
  const [error] = document.errors;
  if (noBreak && (error ?? isScalar(document.contents)))
    throw invalid(noBreak.index, 'this line has a no-break space', 'Replace it with an ordinary one.');
  if (error) throw invalid(error.pos[0], error.message, 'Correct the syntax at or just before this line.');
  if (second) throw invalid(second.range[0], 'a second document starts here', 'Remove the `---`.');
  const fault = structuralFault(document);
  if (fault) throw invalid(...fault);
  try {
    return {
      data: expand(document, limits.values),
      at: (...path) => place(offsetOf(document.contents, path) ?? 0),
    };
  } catch (cause) {
    const [firstLine = ''] = messageOf(cause).split('\n');
    throw invalid(0, firstLine, 'Check its anchors and aliases, or make the file smaller.');
  }
}

/** Separates a Markdown file's leading YAML block, if it has one, from the rest. */
export function splitFrontmatter(text: string, file = 'frontmatter'): { data: unknown; body: string } {
  const clean = cleaned(text);
  const match = /^(---[ \t]*\n(?:[^\n]*\n)*?)---[ \t]*(?:\n|$)/.exec(clean);
  if (!match?.[1]) return { data: {}, body: clean };
  return { data: parseYaml(match[1], file).data ?? {}, body: clean.slice(match[0].length) };
}

export function valueAt(root: unknown, path: KeyPath): unknown {
  return path.reduce((value, step) => (value as Record<string, unknown> | null | undefined)?.[step], root);
}

/** Composing recurses, and Node can abort outright at the end of its stack, so depth is refused before it. */
function* tokensOf(
  text: string,
  lines: LineCounter,
  tooDeep: (offset: number) => Error,
): Iterable<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      yield token;
      // Only the first error is shown, and each of thousands would cost a stack trace.
      if (token.type === 'error') return;
    }
    const beyond = parser.stack[2 * LIMITS.yamlNesting];
    if (beyond) throw tooDeep(beyond.offset);
  }
  yield* parser.end();
}

function cleaned(text: string): string {
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}

/** Going through JSON gives each alias its own copy, and refuses one that contains itself. */
function expand(document: Document, maxValues: number): unknown {
  let values = 0;
  const json = JSON.stringify(document.toJS({ maxAliasCount: LIMITS.yamlAliases }), (_, value: unknown) => {
    if (++values > maxValues)
      throw new RangeError(`it has more than ${maxValues} values, counting what aliases repeat`);
    return value;
  });
  return JSON.parse(json);
}

function structuralFault(document: Document): [offset: number, cause: string, remedy: string] | undefined {
  let fault: ReturnType<typeof structuralFault>;
  let aliases = 0;
  visit(document, {
    Alias(_, { range }) {
      if (++aliases > LIMITS.yamlAliases)
        fault ??= [range?.[0] ?? 0, `it has more than ${LIMITS.yamlAliases} aliases`, 'Use fewer.'];
    },
    Collection(_, collection, ancestors) {
      if (ancestors.filter(isCollection).length >= LIMITS.yamlNesting)
        fault ??= [collection.range?.[0] ?? 0, ...TOO_DEEP];
      const seen = new Set<string>();
      for (const { key } of isMap(collection) ? collection.items : []) {
        if (!isScalar(key) || typeof key.value !== 'string') continue;
        if (seen.has(key.value))
          fault ??= [key.range?.[0] ?? 0, `\`${key.value}\` is set twice`, 'Keep one of the two.'];
        seen.add(key.value);
      }
      return fault && visit.BREAK;
    },
  });
  return fault;
}

function offsetOf(node: unknown, [step, ...rest]: KeyPath): number | undefined {
  if (step === undefined) return undefined;
  const item = isSeq(node) ? node.items[Number(step)] : undefined;
  const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === step) : undefined;
  const start = pair?.key ?? item;
  return isNode(start) ? (offsetOf(pair?.value ?? item, rest) ?? start.range?.[0]) : undefined;
}
