import { BUILTIN_PREFIX } from '../domain/names.js';
import { errorAt, type Diagnostic, type Place } from './diagnostic.js';
import type { HarnessLayer } from './harness-rules.js';

const PHASES = ['pre_script', 'runtime', 'post_script'] as const;

/** A validation script runs at the level of `runtime`. */
export type Phase = (typeof PHASES)[number];

export function levelOf({ privilege_levels: levels }: HarnessLayer, phase: Phase): string {
  return phase === 'runtime' ? (levels?.runtime ?? 'read') : (levels?.[phase] ?? levels?.default ?? 'write');
}

/** The levels that cannot be honoured. */
export function privilegeFaults(harness: HarnessLayer, place: Place): Diagnostic[] {
  const { post_script: post = '' } = harness;
  return PHASES.flatMap((phase) => {
    const level = levelOf(harness, phase);
    const fault = (why: string, remedy: string) =>
      errorAt(place, `\`privilege_levels\` gives \`${phase}\` the level "${level}", ${why}.`, remedy);
    if (level !== 'read' && level !== 'write') return fault('which does not exist', 'Use `read` or `write`.');
    if (phase === 'runtime' && level === 'write')
      return fault(
        'but a sandbox can only read the forge',
        'Make it `read`, and write from the `post_script`.',
      );
    if (phase === 'post_script' && level === 'read' && post.startsWith(BUILTIN_PREFIX))
      return fault(`but ${post} has to write`, 'Make it `write`, or use a dry run.');
    return [];
  });
}
