import { FullsendError } from '../domain/errors.js';
import { claude } from './claude/claude.js';
import { dummy } from './dummy.js';
import type { Runtime } from './runtime.js';

const RUNTIMES = new Map<string, Runtime>([
  ['claude', claude],
  ['dummy', dummy],
]);

export function findRuntime(name: string): Runtime {
  const runtime = RUNTIMES.get(name);
  if (runtime) return runtime;
  throw new FullsendError(
    `There is no runtime named "${name}".`,
    `Set \`runtime:\` to one of: ${[...RUNTIMES.keys()].join(', ')}.`,
  );
}
