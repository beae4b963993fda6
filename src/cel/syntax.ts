import { parse } from '@bufbuild/cel';
import { LIMITS } from '../domain/limits.js';
import { sum } from '../text/figures.js';

export type Parsed = ReturnType<typeof parse>;
export type Expr = NonNullable<Parsed['expr']>;

/** GitHub allows an issue this many labels, and they are an event's longest list. `meter.ts` counts longer ones. */
const LONGEST_LIST = 100;

/** Throws if the expression does not parse, or could take too long. */
export function parseBounded(source: string): Parsed {
  if (source.length > LIMITS.celCharacters)
    throw new Error(`it is longer than ${LIMITS.celCharacters} characters`);
  // Without the line break, a final comment does not parse.
  const parsed = parse(`${source}\n`);
  if (stepsOf(parsed.expr) > LIMITS.celSteps)
    throw new Error(`its loops could take more than ${LIMITS.celSteps} steps`);
  return parsed;
}

export function childrenOf({ exprKind: { case: kind, value } }: Expr): Expr[] {
  let children: (Expr | undefined)[] = [];
  if (kind === 'selectExpr') children = [value.operand];
  if (kind === 'callExpr') children = [value.target, ...value.args];
  if (kind === 'listExpr') children = value.elements;
  if (kind === 'structExpr')
    children = value.entries.flatMap(({ keyKind, value }) => [
      keyKind.case === 'mapKey' ? keyKind.value : undefined,
      value,
    ]);
  if (kind === 'comprehensionExpr') children = [value.iterRange, value.loopStep];
  return children.filter((child) => child !== undefined);
}

function stepsOf(expr: Expr): number {
  const steps = childrenOf(expr).map(stepsOf);
  if (expr.exprKind.case !== 'comprehensionExpr') return sum(steps) + 1;
  const [range = 0, step = 0] = steps;
  return range + sizeOf(expr) * step;
}

/** How long a list it could give. Each `+` in a loop may add the whole input again. */
function sizeOf(expr: Expr): number {
  const { case: kind, value } = expr.exprKind;
  if (kind === 'comprehensionExpr' && value.iterRange && value.loopStep)
    return sizeOf(value.iterRange) * Math.max(1, additionsIn(value.loopStep));
  if (kind === 'constExpr') return 1;
  return kind === 'identExpr' ? LONGEST_LIST : sum(childrenOf(expr).map(sizeOf));
}

function additionsIn(expr: Expr): number {
  const isAddition = expr.exprKind.case === 'callExpr' && expr.exprKind.value.function === '_+_';
  return sum(childrenOf(expr).map(additionsIn)) + Number(isAddition);
}
