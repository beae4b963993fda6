import { isRunnerOnly, REFERENCE, runnerOnlyRefusal } from '../config/reserved-names.js';
import type { Environment } from '../domain/environment.js';
import { FullsendError } from '../domain/errors.js';

export type Variables = Record<string, string>;

/** One pass, so that a value is never read as a reference. */
export function substitute(text: string, valueOf: (name: string) => string): string {
  return text.replace(REFERENCE, (_, braced?: string, bare?: string) => valueOf(braced ?? bare ?? ''));
}

export function lookUp(name: string, environment: Environment): string | undefined {
  if (isRunnerOnly(name)) throw new FullsendError(...runnerOnlyRefusal(name));
  return Object.hasOwn(environment, name) ? environment[name] : undefined;
}

/** `key` names the setting that holds the text. */
export function expand(text: string, key: string, environment: Environment): string {
  return substitute(text, (name) => {
    const value = lookUp(name, environment);
    if (value !== undefined) return value;
    throw new FullsendError(
      `The harness sets ${key} from ${name}, which is not set.`,
      `Set ${name} in the step's \`env:\`, or remove ${key}.`,
    );
  });
}

export function expandAll(variables: Variables | undefined, environment: Environment): Variables {
  return Object.fromEntries(
    Object.entries(variables ?? {}).map(([key, text]) => [key, expand(text, key, environment)]),
  );
}
