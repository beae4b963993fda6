import { placeOf } from '../../config/agent-entries.js';
import { findEntry } from '../../config/config.js';
import type { Place } from '../../config/diagnostic.js';
import { sourceName } from '../../config/files.js';
import type { HarnessLayer } from '../../config/harness-rules.js';
import type { Environment } from '../../domain/environment.js';
import { BUILTIN_PREFIX } from '../../domain/names.js';
import { line, type Chosen, type Settings } from '../../runtime/roster/settings.js';
import type { Instructions, Persona } from '../../runtime/runtime.js';
import type { Assignment } from '../assignment.js';

export interface Origins extends Pick<Assignment, 'harness' | 'blocks'> {
  request: Pick<Assignment['request'], 'agent'>;
  project: Pick<Assignment['project'], 'config' | 'sources'>;
}

/** The strongest value of each setting. The harness already has the entry's and `defaults`' model and effort merged over it. */
export function chosenSettings(
  origins: Origins,
  { agent, effort }: Pick<Instructions, 'effort'> & { agent: Pick<Persona, 'model' | 'tools'> },
  environment: Environment,
): Settings {
  const { config, sources } = origins.project;
  const entry = findEntry(config, origins.request.agent);
  const frontmatter = sourceName(sources, origins.harness.agent);
  function given(name: string): Chosen<string> | undefined {
    const variable = `FULLSEND_${name.toUpperCase()}`;
    return chosen(environment[variable]?.trim() || undefined, `--${name} or ${variable}`);
  }
  // A built-in harness's model is no one's choice, so it must not stand in the way of the key that is there.
  const model = inHarness(origins, 'model');

  return {
    runtime:
      given('runtime') ??
      (entry && chosen(entry.runtime, placeOf(entry, 'runtime'))) ??
      chosen(config.defaults?.runtime, config.at('defaults', 'runtime')) ??
      chosen(config.runtime, config.at('runtime')),
    model:
      given('model') ??
      (model?.source.startsWith(BUILTIN_PREFIX) ? undefined : model) ??
      chosen(agent.model === 'inherit' ? undefined : agent.model, frontmatter),
    effort: given('effort') ?? inHarness(origins, 'effort') ?? chosen(effort, frontmatter),
    tools:
      inHarness(origins, 'tools') ??
      chosen(agent.tools, frontmatter) ??
      chosen(config.defaults?.tools, config.at('defaults', 'tools')),
  };
}

/** The rest of the roster that was set, with where. */
export function describeHarness(origins: Origins): string[] {
  const { harness, blocks } = origins;
  const guarded = blocks.flatMap(({ layer, at }) =>
    layer.protected_files ? label(at('protected_files')) : [],
  );
  return [
    ...(['prompt', 'color', 'writes'] as const).map((key) => line(key, inHarness(origins, key))),
    line('protected_files', guarded[0] ? chosen(harness.protected_files, guarded.join(', ')) : undefined),
  ].filter(Boolean);
}

function inHarness<Key extends keyof HarnessLayer>({ blocks }: Origins, key: Key) {
  const block = blocks.findLast(({ layer }) => layer[key] !== undefined);
  return block && chosen(block.layer[key], block.at(key));
}

function chosen<T>(value: T, source: string | Place): Chosen<NonNullable<T>> | undefined {
  if (value === undefined || value === null) return undefined;
  return { value, source: typeof source === 'string' ? source : label(source) };
}

function label({ file, line }: Place): string {
  return `${file}:${line}`;
}
