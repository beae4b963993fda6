import { BUILTIN_PREFIX } from '../domain/names.js';
import type { FileEntry } from './agent-entries.js';
import type { Reference } from './references.js';
import type { Locate } from './yaml.js';

const ADDED = ['conflict-check', 'plan', 'test-author'];
const CHANGED = ['triage', 'code', 'review', 'fix'];

/** The agents that the spec loop adds, as if they were registered where it is switched on. */
export function specEntries(at: Locate): FileEntry[] {
  const origins = [{ at, path: ['spec_loop'], harness: undefined, keys: [] }];
  return ADDED.map((name) => ({ name, source: BUILTIN_PREFIX + name, origins, faults: [] }));
}

/** The spec loop's harness goes just above the built-in one, so a harness of the user's that extends that keeps to the loop too. */
export function withSpecLayer(agent: string, file: Reference, children: Reference[]): Reference {
  const path = `${BUILTIN_PREFIX}harness/spec-${agent}.yaml`;
  const isStock = CHANGED.includes(agent) && file.path === `${BUILTIN_PREFIX}harness/${agent}.yaml`;
  return isStock && !children.some((child) => child.path === path) ? { ...file, path } : file;
}
