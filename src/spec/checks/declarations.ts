/** A test as its source declares it. In titles, `ANY` stands for what is only known when it runs. */
export interface Declaration {
  kind: 'function' | 'title';
  file: string;
  name: string;
  /** With its groups before it. */
  full: string;
  /** The groups or classes around it, outermost first. */
  groups: string[];
  /** The full names of the file's tests that have fixed titles, which no parameterised one may claim. */
  fixedTitles: Set<string>;
}

export const ANY = '\0';

const MOST_LINES = 300;
const STRING = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|` + '`(?:[^`\\\\]|\\\\.)*`';
const FIRST_STRING = new RegExp(String.raw`^\(\s*(${STRING})\s*([,)+])`);
/** An escaped quote opens nothing, or each of them would start a search to the end. */
const BRACKETS = new RegExp(String.raw`\\.|${STRING}|(?://|# ).*|[()[\]]`, 'g');
const FUNCTION = /^(?:\w+\s+)*?(?:def|func|fn|fun|void)\s+(?:\([^)]*\)\s*)?(?:`([^`]+)`|([\p{L}\p{N}_$]+))/u;
const TEST = /^(?:await\s+)?(?:t\.)?[xf]?(?:test|it)(?=[.(])/;
const GROUP = /^(?:await\s+)?(?:t\.)?[xf]?(?:describe|suite|context|test|it)(?=[.(])/;
const ON_ONE_LINE = /^[\w.]+\((?:'[^'\\]*'|"[^"\\]*"),/;
const PLACEHOLDER = /%[sdifjoOpc#$]|\$[\w#][\w.]*/g;

export function isComment(line: string): boolean {
  return /^\s*(?:\/\/|\/\*|\*|#(?!\[)|--)/.test(line);
}

/** Runners join groups in different ways, and escape quotes twice. */
export function plainTitle(title: string): string {
  return title
    .replaceAll('&quot;', '"')
    .replace(/\s+>\s+|\s{2,}|[^\S ]/g, ' ')
    .trim();
}

/** The test below each of these lines. Groups are told by indentation, which serves for every language. */
export function declarationsAfter(
  file: string,
  lines: string[],
  comments: Set<number>,
): Map<number, Declaration> {
  const declarations = new Map<number, Declaration>();
  const fixedTitles = new Set<string>();
  const open: { indent: number; groups: string[] }[] = [];
  let waiting: number[] = [];
  for (let index = 0; index < lines.length && comments.size > 0; index++) {
    const line = lines[index] ?? '';
    if (comments.has(index)) waiting.push(index);
    const indent = line.search(/\S/);
    // What closes a table or a list of parameters belongs to the line that opened it.
    if (indent < 0 || isComment(line) || /^\s*(?:[\])`]|\{\s*$)/.test(line)) continue;
    while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();

    let code = line.slice(indent);
    const ahead = () =>
      lines
        .slice(index, index + MOST_LINES)
        .join('\n')
        .slice(indent);
    if (waiting.length > 0 && /^(?:@|#?\[)/.test(code)) {
      const whole = /^@[\w.]+$/.test(code) ? code : ahead();
      const rest = afterAnnotation(whole);
      index += whole.slice(0, whole.length - rest.length).split('\n').length - 1;
      code = rest.split('\n', 1).join().trim();
      if (!code || isComment(code)) continue;
    }

    const title = GROUP.test(code) ? titleOf(ON_ONE_LINE.test(code) ? code : ahead()) : undefined;
    const test = testOf(code, title);
    const around = open.at(-1)?.groups ?? [];
    if (test) {
      // A helper or a loop may be called from a group that cannot be seen from here.
      const groups = test.kind === 'title' && indent > 0 && around.length === 0 ? [ANY] : around;
      const full = test.kind === 'title' ? plainTitle([...groups, test.name].join(' ')) : test.name;
      const declaration = { kind: test.kind, name: test.name, file, full, groups, fixedTitles };
      if (test.kind === 'title') fixedTitles.add(full);
      for (const comment of waiting) declarations.set(comment, declaration);
    }
    waiting = [];
    const group = title ?? /^(?:\w+\s+)*?class\s+(\w+)/.exec(code)?.[1];
    open.push({ indent, groups: group === undefined ? around : [...around, group] });
  }
  return declarations;
}

function testOf(code: string, title: string | undefined): Pick<Declaration, 'kind' | 'name'> | undefined {
  if (title !== undefined) return TEST.test(code) ? { kind: 'title', name: title } : undefined;
  const [, quoted, name = quoted] = FUNCTION.exec(code) ?? [];
  return name === undefined ? undefined : { kind: 'function', name };
}

/** Passes over `.skip`, `.each([…])` and the like, to the last call's first argument. */
function titleOf(code: string): string | undefined {
  let rest = code.replace(GROUP, '');
  let hasTable = false;
  for (let step; (step = /^\s*\.(\w+)(?:<[^(]*>)?(`[^`]*`)?/.exec(rest));) {
    rest = rest.slice(step[0].length);
    hasTable ||= step[1] === 'each' || step[1] === 'for';
    if (!step[2] && /^(?:each|for|skipIf|runIf)$/.test(step[1] ?? '')) rest = afterBrackets(rest);
  }
  const [, literal, next] = FIRST_STRING.exec(rest) ?? [];
  if (!literal) return rest.startsWith('(') ? ANY : undefined;
  const text = (literal.startsWith('`') ? literal.replace(/\$\{[^}]*\}/g, ANY) : literal)
    .slice(1, -1)
    .replace(/\\(.)/g, (_, escaped: string) => ('nrt'.includes(escaped) ? ' ' : escaped));
  return (hasTable ? text.replace(PLACEHOLDER, ANY).replaceAll('%%', '%') : text) + (next === '+' ? ANY : '');
}

function afterAnnotation(code: string): string {
  const rest = code.replace(/^(?:@[\w.]+|#)/, '');
  const after = /^[([]/.test(rest) ? afterBrackets(rest) : rest;
  return /^ +@\w/.test(after) ? afterAnnotation(after.trimStart()) : after;
}

function afterBrackets(code: string): string {
  let depth = 0;
  for (const { 0: token, index } of code.matchAll(BRACKETS)) {
    if (token === '(' || token === '[') depth++;
    if ((token === ')' || token === ']') && --depth === 0) return code.slice(index + 1);
  }
  return '';
}
