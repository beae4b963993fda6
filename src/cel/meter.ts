import {
  celEnv,
  celFunc,
  celList,
  CelScalar,
  isCelList,
  isCelMap,
  listType,
  parse,
  plan,
  type CelInput,
  type CelList,
} from '@bufbuild/cel';
import { LIMITS } from '../domain/limits.js';
import { sum } from '../text/figures.js';
import { childrenOf, type Expr, type Parsed } from './syntax.js';

const { DYN, INT } = CelScalar;
const LIST = listType(DYN);
// No expression can spell these names.
const CHARGE = '@charge';
const APPEND = '@append';

const itemsOf = new WeakMap<CelList, CelInput[]>();
/** The library's `filter` and `map` nest one list in another for each item, and overflow the stack on a long thread. */
const append = celFunc(APPEND, [LIST, LIST], LIST, (list, more) => {
  const items = itemsOf.get(list) ?? [...list];
  items.push(...more);
  const longer = celList(items);
  itemsOf.set(longer, items);
  return longer;
});

/** Each loop pays for its list as it starts, since only then is the length of a thread known. */
export function planMetered(parsed: Parsed): (variables: Record<string, CelInput>) => unknown {
  let steps = 0;
  const charge = celFunc(CHARGE, [DYN, INT], DYN, (range, stepsEach) => {
    if (isCelList(range) || isCelMap(range)) steps += range.size * Number(stepsEach);
    if (steps > LIMITS.celSteps) throw new RangeError('too many steps');
    return range;
  });
  meter(parsed.expr);
  const evaluate = plan(celEnv({ funcs: [charge, append] }), parsed);
  return (variables) => {
    steps = 0;
    const result = evaluate(variables);
    // Asked here, because `||` and `exists` pass over an error.
    if (steps <= LIMITS.celSteps) return result;
    return new Error(
      `its loops take more than ${LIMITS.celSteps} steps on lists this long, so do not nest one in another`,
    );
  };
}

function meter(expr: Expr): void {
  childrenOf(expr).forEach(meter);
  const { case: kind, value } = expr.exprKind;
  if (kind === 'callExpr' && value.function === '_+_' && buildsList(value.args)) value.function = APPEND;
  if (kind !== 'comprehensionExpr' || !value.iterRange || !value.loopStep) return;
  const call = parse(`f(${nodesIn(value.loopStep)})`).expr;
  if (call.exprKind.case !== 'callExpr') return;
  call.exprKind.value.function = CHARGE;
  call.exprKind.value.args.unshift(value.iterRange);
  value.iterRange = call;
}

function buildsList([list, more]: Expr[]): boolean {
  const isAccumulator = list?.exprKind.case === 'identExpr' && list.exprKind.value.name === '@result';
  return isAccumulator && more?.exprKind.case === 'listExpr';
}

function nodesIn(expr: Expr): number {
  return sum(childrenOf(expr).map(nodesIn)) + 1;
}
