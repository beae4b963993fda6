import type { Variables } from '../expansion.js';

const WORD = String.raw`(?:'[^']*'|"(?:[^"\\]|\\.)*"|[^\s'"\\;&|<>()]|\\.)*`;
const ASSIGNMENT = new RegExp(String.raw`^(?:export\s+)?([A-Za-z_]\w*)=(${WORD})(?:\s+#.*)?$`, 's');
const PIECE = /\\(.)|\$\{(\w+)\}|\$([A-Za-z_]\w*)|(`|\$[({])|[^]/gs;

export interface EnvFile {
  variables: Variables;
  /** The numbers of the lines that are not plain assignments. */
  skipped: number[];
}

/**
 * Reads assignments as a shell would, and runs nothing. A reference means an earlier assignment, or else what
 * `valueOf` says. Values are put in after a line is parsed, so none can add a line of its own.
 */
export function parseEnvFile(text: string, valueOf: (name: string) => string): EnvFile {
  const variables = new Map<string, string>();
  const skipped: number[] = [];
  for (const [index, line] of text
    .split('\n')
    .map((each) => each.trim())
    .entries()) {
    if (line === '' || line.startsWith('#')) continue;
    const [, name, word = ''] = ASSIGNMENT.exec(line) ?? [];
    const value = name && evaluate(word, (named) => variables.get(named) ?? valueOf(named));
    if (name && value !== undefined) variables.set(name, value);
    else skipped.push(index + 1);
  }
  return { variables: Object.fromEntries(variables), skipped };
}

/** Undefined for a word that would need a shell. */
function evaluate(word: string, valueOf: (name: string) => string): string | undefined {
  let value = '';
  for (const [part, literal, quoted] of word.matchAll(/'([^']*)'|"((?:[^"\\]|\\.)*)"|(?:[^'"\\]|\\.)+/gs)) {
    value += literal ?? '';
    if (literal !== undefined) continue;
    for (const [piece, escaped, braced, bare, construct] of (quoted ?? part).matchAll(PIECE)) {
      if (construct) return undefined;
      const name = braced ?? bare;
      const unescapes = escaped && (quoted === undefined || '"\\$`'.includes(escaped));
      value += name ? valueOf(name) : unescapes ? escaped : piece;
    }
  }
  return value;
}

/** The inside of a double-quoted shell word that stands for this text. */
export function escapeForShell(text: string): string {
  return text.replace(/["\\$`]/g, '\\$&');
}
