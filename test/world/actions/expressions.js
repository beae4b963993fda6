// `${{ }}`, evaluated by GitHub's own library.
import { data, Evaluator, Lexer, Parser } from '@actions/expressions';

const STATUS_CHECK = /\b(always|success|failure|cancelled)\(\)/;

function evaluate(expression, { status = {}, ...contexts }) {
  const functions = Object.entries({ always: true, ...status }).map(([name, value]) => ({
    name,
    minArgs: 0,
    maxArgs: 0,
    call: () => new data.BooleanData(value),
  }));
  const tree = new Parser(new Lexer(expression).lex().tokens, Object.keys(contexts), functions).parse();
  const named = Object.entries(contexts).filter(([name]) => expression.toLowerCase().includes(name));
  const known = JSON.parse(JSON.stringify(Object.fromEntries(named)), data.reviver);
  const result = new Evaluator(tree, known, new Map(functions.map((each) => [each.name, each]))).evaluate();
  return JSON.parse(JSON.stringify(result, data.replacer));
}

/** A value that is one expression keeps its type. */
export function expand(value, contexts) {
  if (typeof value !== 'string') return value;
  const parts = value.split(/\$\{\{([^]*?)\}\}/);
  if (parts.length === 3 && parts[0] + parts[2] === '') return evaluate(parts[1], contexts) ?? '';
  return parts.map((part, index) => (index % 2 ? (evaluate(part, contexts) ?? '') : part)).join('');
}

export function expandAll(map, contexts) {
  return Object.fromEntries(Object.entries(map ?? {}).map(([key, value]) => [key, expand(value, contexts)]));
}

/** A job's `if:`. */
export function holds(condition = 'true', contexts) {
  const bare = condition.replace(/^\$\{\{|\}\}$/g, '');
  return Boolean(evaluate(STATUS_CHECK.test(bare) ? bare : `success() && (${bare})`, contexts));
}
