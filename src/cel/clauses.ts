// Import this with `import()`, as condition.ts says.
import { unparse } from '@bufbuild/cel';
import { compileCondition } from './condition.js';
import { childrenOf, parseBounded, type Expr } from './syntax.js';

export interface Clause {
  expression: string;
  /** Or why it has no value. */
  value: boolean | string;
}

/** The smallest parts of a condition that settle its value: what stops an `&&`, or each arm of an `||` that fails. */
export function decidingClauses(source: string, variables: Record<string, unknown>): Clause[] {
  const parsed = parseBounded(source);
  function evaluate(expr: Expr): Clause {
    const expression = unparse({ ...parsed, expr });
    const condition = compileCondition(expression);
    const value = condition instanceof Error ? condition : condition(variables);
    return { expression, value: value instanceof Error ? value.message : value };
  }
  function descend(expr: Expr): Clause[] {
    const { case: kind, value: call } = expr.exprKind;
    const whole = evaluate(expr);
    if (kind !== 'callExpr' || !['_&&_', '_||_'].includes(call.function)) return [whole];
    const agreeing = childrenOf(expr).filter((operand) => {
      const { value } = evaluate(operand);
      return typeof whole.value === 'string' ? typeof value === 'string' : value === whole.value;
    });
    const needsAll = whole.value === (call.function === '_&&_');
    return (needsAll ? agreeing : agreeing.slice(0, 1)).flatMap(descend);
  }
  return descend(parsed.expr);
}
