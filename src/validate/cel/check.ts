// Import this with `import()`, as cel/condition.ts says.
import { celEnv } from '@bufbuild/cel';
import { messageOf } from '../../domain/errors.js';
import { didYouMean } from '../../config/nearest.js';
import { possibleWithoutEvent } from './eventless.js';
import { dottedName, itemsOf, presentIf, selection, textOf } from './guards.js';
import { childrenOf, parseBounded, type Expr } from '../../cel/syntax.js';

/** As much of a JSON Schema as the check reads. Without `required`, no field counts as optional. */
export interface Shape {
  type?: string | string[];
  properties?: Record<string, Shape>;
  required?: string[];
  enum?: string[];
  items?: Shape;
  /** Fields that only a harness with entity sources gets. */
  withheld?: string[];
}

export interface Flaw {
  severity: 'error' | 'warning';
  problem: string;
  remedy: string;
  /** Text of the expression that shows where. */
  near?: string;
}

interface Context {
  variables: Map<string, Shape>;
  /** Optional fields that a guard around this place vouches for. */
  present: string[];
  flaws: Flaw[];
}

const TYPE_NAMES = ['bool', 'bytes', 'double', 'int', 'list', 'map', 'null_type', 'string', 'type', 'uint'];
const CONSTANT_TYPES: Record<string, string> = {
  stringValue: 'string',
  boolValue: 'boolean',
  int64Value: 'integer',
};
const TYPE_WORDS: Record<string, string> = {
  string: 'text',
  boolean: 'true or false',
  integer: 'a number',
  array: 'a list',
  object: 'a map',
};
let environment: ReturnType<typeof celEnv> | undefined;
const MACROS = ['has', 'all', 'exists', 'exists_one', 'filter', 'map'];

/** Finds what would make an expression fail or never hold, without running it. `eventless` is how bad it is if it needs an event. */
export function checkExpression(
  source: string,
  variables: Record<string, Shape>,
  eventless?: Flaw['severity'],
): Flaw[] {
  let expr: Expr | undefined;
  try {
    expr = parseBounded(source).expr;
  } catch (error) {
    const [, row, cause = messageOf(error)] = /^<input>:(\d+):\d+: (.*)/s.exec(messageOf(error)) ?? [];
    const near = source.split('\n')[Number(row) - 1]?.trim();
    return [
      {
        severity: 'error',
        problem: `The expression does not compile: ${cause}.`,
        remedy: 'Correct it.',
        near,
      },
    ];
  }
  const flaws: Flaw[] = [];
  const { type = 'boolean' } = shapeOf(expr, {
    variables: new Map(Object.entries(variables)),
    // The format lets other programs leave it out, but Route never does.
    present: ['event.actor.role_verified'],
    flaws,
  });
  if (type !== 'boolean')
    flaws.push({
      severity: 'error',
      problem: `The expression gives ${wordFor(type)}, not true or false.`,
      remedy: 'Compare it with something.',
    });
  if (eventless && !possibleWithoutEvent(expr, true))
    flaws.push({
      severity: eventless,
      problem: 'The trigger cannot hold without an event, so no poll can start the agent.',
      remedy: 'Add `||` and a condition on `entity` alone.',
    });
  return flaws.filter(({ problem }, index) => flaws.findIndex((flaw) => flaw.problem === problem) === index);
}

/** Checks the expression on the way. An empty shape means that anything is possible. */
function shapeOf(expr: Expr | undefined, context: Context): Shape {
  if (!expr) return {};
  const selected = selection(expr);
  if (selected) return fieldShape(selected, context);
  const { case: kind, value } = expr.exprKind;
  if (kind === 'constExpr') return { type: CONSTANT_TYPES[value.constantKind.case ?? ''] };
  if (kind === 'identExpr') return variableShape(value.name, context);
  if (kind === 'callExpr') checkCall(value.function, childrenOf(expr), context);
  else if (kind === 'comprehensionExpr') {
    const { items = {} } = shapeOf(value.iterRange, context);
    const variables = new Map([...context.variables, [value.iterVar, items], [value.accuVar, {}]]);
    shapeOf(value.loopStep, { ...context, variables });
  } else for (const child of childrenOf(expr)) shapeOf(child, context);
  return {};
}

function variableShape(name: string, { variables, flaws }: Context): Shape {
  const shape = variables.get(name);
  if (shape || TYPE_NAMES.includes(name)) return shape ?? {};
  const known = [...variables.keys()].filter((variable) => /^\w/.test(variable));
  const remedy = didYouMean(name, known) ?? `Start from ${known.join(' or ')}, or put text in quotes.`;
  flaws.push({ severity: 'error', problem: `\`${name}\` is not a variable.`, remedy, near: name });
  return {};
}

function fieldShape(
  { from, field, isTest }: NonNullable<ReturnType<typeof selection>>,
  context: Context,
): Shape {
  const { type, properties, required, withheld } = shapeOf(from, context);
  if (Array.isArray(type) && type.includes('null') && properties) checkNullGuard(dottedName(from), context);
  const name = `${dottedName(from)}.${field}`;
  const known = Object.keys(properties ?? {});
  if (known.includes(field)) {
    if (!isTest && required && !required.includes(field) && !context.present.includes(name)) {
      const problem = `\`${name}\` is not in every ${name.startsWith('event.') ? 'event' : 'entity'}, and reading it fails where it is absent.`;
      context.flaws.push({
        severity: 'warning',
        problem,
        remedy: `Guard it with \`has(${name}) &&\`.`,
        near: name,
      });
    }
  } else if (withheld?.includes(field)) {
    const problem = `An event does not tell \`${name}\`.`;
    context.flaws.push({
      severity: 'error',
      problem,
      remedy: 'Give the harness `entity_kinds`.',
      near: name,
    });
  } else if (properties || (typeof type === 'string' && type !== 'object')) {
    const remedy =
      didYouMean(field, known) ?? `\`${dottedName(from)}\` has ${known.join(', ') || 'no fields'}.`;
    context.flaws.push({ severity: 'error', problem: `\`${name}\` does not exist.`, remedy, near: name });
  }
  if (isTest) return { type: 'boolean' };
  return (known.includes(field) && properties?.[field]) || {};
}

function checkNullGuard(name: string, { present, flaws }: Context): void {
  if (present.includes(name)) return;
  flaws.push({
    severity: name === 'event' ? 'error' : 'warning',
    problem: `\`${name}\` ${name === 'event' ? 'is null in a poll' : 'may be null'}, and reading from it fails then.`,
    remedy: `Guard it with \`${name} != null &&\`.`,
    near: `${name}.`,
  });
}

function checkCall(name: string, operands: Expr[], context: Context): void {
  const [first, second] = operands;
  function guardsOf(index: number): string[] {
    // In CEL either side of `&&` or `||` absorbs the other's error, so a guard may also come after what it guards.
    if (name === '_&&_' || name === '_||_') return presentIf(operands[1 - index], name === '_&&_');
    return name === '_?_:_' && index > 0 ? presentIf(first, index === 1) : [];
  }
  const [left = {}, right = {}] = operands.map((operand, index) =>
    shapeOf(operand, { ...context, present: [...context.present, ...guardsOf(index)] }),
  );
  if (name === '_==_' || name === '_!=_')
    context.flaws.push(...neverEqual(first, left, second), ...neverEqual(second, right, first));
  if (name === '@in') context.flaws.push(...itemsOf(second).flatMap((item) => neverEqual(first, left, item)));
  if (/^[a-z]/i.test(name) && !(environment ??= celEnv()).funcs.find(name)) {
    const functions = Array.from(environment.funcs, (func) => func.name);
    const remedy =
      didYouMean(name, [...functions, ...MACROS]) ?? "Only CEL's standard functions are available.";
    context.flaws.push({ severity: 'error', problem: `\`${name}\` is not a function.`, remedy, near: name });
  }
}

function neverEqual(
  subject: Expr | undefined,
  { type, enum: values }: Shape,
  other: Expr | undefined,
): Flaw[] {
  if (!selection(subject) || other?.exprKind.case !== 'constExpr') return [];
  const name = dottedName(subject);
  const given = CONSTANT_TYPES[other.exprKind.value.constantKind.case ?? ''];
  if (given && typeof type === 'string' && type !== given && type !== 'number') {
    const problem = `\`${name}\` is ${wordFor(type)}, so it never equals ${wordFor(given)}.`;
    const remedy = type === 'array' ? 'Use `in` to look for an item.' : 'Add or remove the quotes.';
    return [{ severity: 'error', problem, remedy, near: name }];
  }
  const text = textOf(other);
  if (text === undefined || !values || values.includes(text)) return [];
  const remedy = didYouMean(text, values) ?? `It is one of: ${values.join(', ')}.`;
  return [{ severity: 'error', problem: `\`${name}\` is never "${text}".`, remedy, near: text }];
}

function wordFor(type: string | string[]): string {
  return TYPE_WORDS[String(type)] ?? String(type);
}
