import type { Place } from '../../config/diagnostic.js';

/** Something wrong with a record, a tag, a report or a pull request. */
export interface Problem extends Place {
  rule: string;
  message: string;
  /** The requirement that it is about. */
  req?: string | undefined;
}

export function formatProblem({ file, line, rule, message }: Problem): string {
  return `${file}:${line}: ${rule}: ${message}`;
}

export function sortProblems(problems: Problem[]): Problem[] {
  return problems.toSorted(
    (one, other) => compare(one.file, other.file) || one.line - other.line || compare(one.rule, other.rule),
  );
}

/** The same order in every locale. */
function compare(one: string, other: string): number {
  return Number(one > other) - Number(one < other);
}
