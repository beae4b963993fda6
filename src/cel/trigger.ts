// Import this with `import()`, as condition.ts says.
import { compileCondition } from './condition.js';
import { variablesOf } from './variables.js';

/** Whether the expression holds for an event or for none, or why that cannot be told. */
export type Trigger = (...occasion: Parameters<typeof variablesOf>) => boolean | Error;

/** Returns the reason, rather than throwing it, if the expression does not compile. */
export function compileTrigger(source: string): Trigger | Error {
  const condition = compileCondition(source);
  return condition instanceof Error ? condition : (...occasion) => condition(variablesOf(...occasion));
}
