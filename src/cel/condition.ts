// Import this with `import()`: the library takes longer to load than the rest of routing takes to run.
import type { CelInput } from '@bufbuild/cel';
import { timestampFromDate } from '@bufbuild/protobuf/wkt';
import { messageOf } from '../domain/errors.js';
import { planMetered } from './meter.js';
import { parseBounded } from './syntax.js';

/** Whether the expression holds for these variables, or why that cannot be told. */
export type Condition = (variables: Record<string, unknown>) => boolean | Error;

const lists = new WeakMap<unknown[], CelInput[]>();

/** Returns the reason, rather than throwing it, if the expression does not compile. */
export function compileCondition(source: string): Condition | Error {
  try {
    const evaluate = planMetered(parseBounded(source));
    return (variables) => {
      const result = evaluate(Object.fromEntries(celEntries(variables)));
      if (typeof result === 'boolean') return result;
      return new Error(result instanceof Error ? result.message : 'the result is neither true nor false');
    };
  } catch (error) {
    return new Error(messageOf(error));
  }
}

/** Whole numbers become CEL integers, so that `id % 2` works as well as `id == 42`. */
function toCel(value: unknown): CelInput {
  if (Array.isArray(value)) return listOf(value);
  if (value instanceof Date) return timestampFromDate(value);
  if (typeof value === 'number' && Number.isInteger(value)) return BigInt(value);
  return typeof value === 'object' && value !== null ? new Map(celEntries(value)) : (value as CelInput);
}

/** A thread's comments are asked about once for each set of labels, and by `explain` for each clause. */
function listOf(items: unknown[]): CelInput[] {
  const list = lists.get(items) ?? items.map(toCel);
  lists.set(items, list);
  return list;
}

function celEntries(record: object): [string, CelInput][] {
  return Object.entries(record)
    .filter(([, field]) => field !== undefined)
    .map(([key, field]) => [key, toCel(field)]);
}
