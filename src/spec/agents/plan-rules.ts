import type { PlanResult } from '#generated/plan-result';

/** What is wrong with a plan that fits its schema, given the IDs that it has to place. */
export function planObjections({ issues }: PlanResult, ids: string[]): string[] {
  const placed = issues.flatMap(({ requirements }) => requirements);
  const keys = issues.map(({ key }) => key);
  const named = issues.flatMap(({ depends_on = [] }) =>
    depends_on.filter((entry) => typeof entry === 'string'),
  );
  const circle = circular(issues);
  return [
    ...ids.filter((id) => !placed.includes(id)).map((id) => `${id} is in no issue.`),
    ...placed.filter((id) => !ids.includes(id)).map((id) => `${id} is not among the requirements to place.`),
    ...repeated(placed).map((id) => `${id} is placed twice.`),
    ...repeated(keys).map((key) => `Two issues have the key "${key}".`),
    ...named.filter((key) => !keys.includes(key)).map((key) => `No issue has the key "${key}".`),
    ...(circle.length > 0
      ? [`These could never start, since their dependencies form a circle: ${circle.join(', ')}.`]
      : []),
  ];
}

function repeated(values: string[]): string[] {
  return [...new Set(values.filter((value, index) => values.indexOf(value) !== index))];
}

/** What is left once everything that could start has been taken away. */
function circular(issues: PlanResult['issues']): string[] {
  const waiting = issues.filter(({ depends_on = [] }) => issues.some(({ key }) => depends_on.includes(key)));
  return waiting.length === issues.length ? issues.map(({ key }) => key) : circular(waiting);
}
