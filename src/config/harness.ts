import { compose, type Merged } from './composition.js';
import type { Occasion } from './conditions.js';
import { findEntry, type Config } from './config.js';
import { ConfigError, throwOnError, type Diagnostic } from './diagnostic.js';
import type { Sources } from './files.js';
import type { HarnessLayer } from './harness-rules.js';

/** A harness with its bases, its overlays and its entry in `config.yaml` merged in. */
export type Harness = HarnessLayer &
  Required<Pick<HarnessLayer, 'agent' | 'role' | 'timeout_minutes' | 'protected_files'>>;

export interface LoadedHarness extends Omit<Merged, 'layer'> {
  harness: Harness;
  warnings: Diagnostic[];
}

/** Fetches the harness files alone, which is all that deciding needs. `event` is what overlays see. */
export async function loadHarness(
  agent: string,
  config: Config,
  sources: Sources,
  event: object | null = {},
  known?: Omit<Occasion, 'event'>,
): Promise<LoadedHarness> {
  throwOnError(findEntry(config, agent)?.faults ?? []);
  const composition = await compose({ agent, config, sources }, event, known);
  const warnings = throwOnError(composition.diagnostics);
  const [unreachable] = composition.failures;
  if (unreachable) throw new ConfigError(unreachable);
  const { layer, ...merged } = composition.merged;
  return { ...merged, harness: layer as Harness, warnings };
}
