// Import this with `import()`: the library takes longer to load than the rest of routing takes to run.
import { celEnv, isCelError, parse, plan, type CelInput } from '@bufbuild/cel';
import { messageOf } from '../domain/errors.js';

/** Whether the expression holds for an event, or why that cannot be told. */
export type Trigger = (event: object) => boolean | Error;

const MAX_LENGTH = 8192;
const MAX_LOOP_DEPTH = 2;

/** Returns the reason, rather than throwing it, if the expression does not compile. */
export function compileTrigger(source: string): Trigger | Error {
  if (source.length > MAX_LENGTH) return new Error(`it is longer than ${MAX_LENGTH} characters`);
  try {
    // Without the line break, a final comment does not parse.
    const parsed = parse(`${source}\n`);
    if (loopDepth(parsed.expr) > MAX_LOOP_DEPTH)
      return new Error(`it nests loops more than ${MAX_LOOP_DEPTH} deep`);
    const evaluate = plan(celEnv(), parsed);
    return (event) => {
      const result = evaluate({ event: toCel(event) });
      if (typeof result === 'boolean') return result;
      return new Error(isCelError(result) ? result.message : 'the result is neither true nor false');
    };
  } catch (error) {
    return new Error(messageOf(error));
  }
}

/** How deeply `exists`, `filter` and the like run inside each other. The cost is the list's length to that power. */
function loopDepth(node: unknown): number {
  if (typeof node !== 'object' || node === null) return 0;
  const depths = Object.entries(node).map(([key, child]) => loopDepth(child) + (key === 'loopStep' ? 1 : 0));
  return Math.max(0, ...depths);
}

/** Whole numbers become CEL integers, so that `id % 2` works as well as `id == 42`. */
function toCel(value: unknown): CelInput {
  if (Array.isArray(value)) return value.map(toCel);
  if (typeof value === 'number') return BigInt(value);
  if (typeof value !== 'object' || value === null) return value as CelInput;
  const present = Object.entries(value).filter(([, field]) => field !== undefined);
  return new Map(present.map(([key, field]) => [key, toCel(field)]));
}
