import type { Expr } from '../../cel/syntax.js';

/** The optional fields that are there whenever another field has one of certain values. */
const IMPLIED = [
  { field: 'event.transition.label', by: 'event.transition.kind', when: /^label_changed$/ },
  { field: 'event.transition.comment', by: 'event.transition.kind', when: /^comment_/ },
  { field: 'event.transition.review', by: 'event.transition.kind', when: /^review_submitted$/ },
  { field: 'event.state.change_proposal', by: 'event.entity.kind', when: /^change_proposal$/ },
  {
    field: 'event.state.change_proposal',
    by: 'event.transition.kind',
    when: /^(synchronized|marked_ready|merged|review_submitted)$/,
  },
  { field: 'entity.change_proposal', by: 'entity.kind', when: /^change_proposal$/ },
  { field: 'event.entity.key', by: 'event.source.system', when: /^jira$/ },
];

/** The fields that must be present if `expr` comes out as `truth`. */
export function presentIf(expr: Expr | undefined, truth: boolean): string[] {
  if (!expr) return [];
  const { case: kind, value } = expr.exprKind;
  if (kind === 'selectExpr') return value.testOnly && truth ? [dottedName(expr)] : [];
  if (kind !== 'callExpr') return [];
  const { function: operator, args } = value;
  const [left, right] = args;
  if (operator === '!_') return presentIf(left, !truth);
  if (operator === '_&&_' || operator === '_||_') {
    const [one, other] = [presentIf(left, truth), presentIf(right, truth)];
    const bothHold = (operator === '_&&_') === truth;
    return bothHold ? [...one, ...other] : one.filter((field) => other.includes(field));
  }
  const tested = nullTested(expr);
  if (tested) return (operator === '_!=_') === truth ? [tested] : [];
  if (operator === (truth ? '_==_' : '_!=_')) return [...implied(left, [right]), ...implied(right, [left])];
  if (operator !== '@in' || !truth) return [];
  const key = textOf(left);
  return key === undefined ? implied(left, itemsOf(right)) : [`${dottedName(right)}.${key}`];
}

/** The name of what is compared with null, if that is what `expr` does. */
export function nullTested({ exprKind: { case: kind, value } }: Expr): string | undefined {
  if (kind !== 'callExpr' || !['_==_', '_!=_'].includes(value.function)) return undefined;
  const others = value.args.filter(
    ({ exprKind }) => exprKind.case !== 'constExpr' || exprKind.value.constantKind.case !== 'nullValue',
  );
  return others.length === 1 ? dottedName(others[0]) : undefined;
}

/** `a.b`, `has(a.b)` and `a["b"]` all select `b` from `a`. */
export function selection(
  expr: Expr | undefined,
): { from: Expr; field: string; isTest: boolean } | undefined {
  if (!expr) return undefined;
  const { case: kind, value } = expr.exprKind;
  if (kind === 'selectExpr' && value.operand)
    return { from: value.operand, field: value.field, isTest: value.testOnly };
  if (kind !== 'callExpr' || value.function !== '_[_]') return undefined;
  const [from, field] = [value.args[0], textOf(value.args[1])];
  return from && field !== undefined ? { from, field, isTest: false } : undefined;
}

export function dottedName(expr: Expr | undefined): string {
  const selected = selection(expr);
  if (selected) return `${dottedName(selected.from)}.${selected.field}`;
  return expr?.exprKind.case === 'identExpr' ? expr.exprKind.value.name : '…';
}

export function textOf(expr: Expr | undefined): string | undefined {
  const constant = expr?.exprKind.case === 'constExpr' ? expr.exprKind.value.constantKind : undefined;
  return constant?.case === 'stringValue' ? constant.value : undefined;
}

export function itemsOf(expr: Expr | undefined): Expr[] {
  return expr?.exprKind.case === 'listExpr' ? expr.exprKind.value.elements : [];
}

function implied(subject: Expr | undefined, values: (Expr | undefined)[]): string[] {
  const name = dottedName(subject);
  return IMPLIED.filter(
    ({ by, when }) =>
      by === name && values.length > 0 && values.every((value) => when.test(textOf(value) ?? '')),
  ).map(({ field }) => field);
}
