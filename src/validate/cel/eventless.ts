import { childrenOf, type Expr } from '../../cel/syntax.js';
import { dottedName, nullTested, selection } from './guards.js';

/** Whether `expr` could come out as `truth` while `event` is null. What it cannot tell counts as possible. */
export function possibleWithoutEvent(expr: Expr | undefined, truth: boolean): boolean {
  if (!expr) return true;
  const { case: kind, value } = expr.exprKind;
  if (kind === 'constExpr')
    return value.constantKind.case === 'boolValue' && value.constantKind.value === truth;
  if (kind !== 'callExpr') return !readsEvent(expr);
  const { function: operator, args } = value;
  const [first, second, third] = args;
  if (operator === '!_') return possibleWithoutEvent(first, !truth);
  if (operator === '_&&_' || operator === '_||_')
    return args[(operator === '_&&_') === truth ? 'every' : 'some']((operand) =>
      possibleWithoutEvent(operand, truth),
    );
  if (operator === '_?_:_')
    return [true, false].some(
      (side) => possibleWithoutEvent(first, side) && possibleWithoutEvent(side ? second : third, truth),
    );
  return nullTested(expr) === 'event' ? (operator === '_==_') === truth : !readsEvent(expr);
}

/** Only where that is sure to fail: not inside a loop or a branch. */
function readsEvent(expr: Expr): boolean {
  const { case: kind, value } = expr.exprKind;
  if (dottedName(selection(expr)?.from) === 'event') return true;
  if (kind === 'comprehensionExpr') return value.iterRange !== undefined && readsEvent(value.iterRange);
  if (kind === 'callExpr' && ['_&&_', '_||_', '_?_:_'].includes(value.function)) return false;
  return childrenOf(expr).some(readsEvent);
}
