import { posix } from 'node:path';
import { FullsendError } from '../domain/errors.js';
import { BUILTIN_PREFIX, BUILTIN_ROLES, isBuiltinAgent } from '../domain/names.js';
import { placeOf, type AgentEntry } from './agent-entries.js';
import { findEntry, type Config } from './config.js';
import { ConfigError, errorAt, throwOnError, warningAt, type Diagnostic, type Place } from './diagnostic.js';
import { readSource, sourceName, type Sources } from './files.js';
import { readLayer } from './harness-layer.js';
import { adjust, extend, type HarnessLayer } from './harness-rules.js';
import { nearest } from './nearest.js';
import { resolveHarnessPath } from './paths.js';
import { isRecord, parseYaml } from './yaml.js';

/** A harness with its bases and its entry in `config.yaml` merged in. */
export type Harness = HarnessLayer &
  Required<Pick<HarnessLayer, 'agent' | 'role' | 'timeout_minutes' | 'protected_files'>>;

interface Composed {
  layer: HarnessLayer;
  warnings: Diagnostic[];
}

const MAX_BASES = 5;
const DEFAULTS: HarnessLayer = { timeout_minutes: 30, protected_files: ['.fullsend/', '.github/workflows/'] };
const ENTRY_SETTINGS = ['model', 'effort', 'trigger'] as const;

export async function loadHarness(
  agent: string,
  config: Config,
  sources: Sources,
): Promise<{ harness: Harness; warnings: Diagnostic[] }> {
  const entry = findEntry(config, agent);
  throwOnError(entry?.faults ?? []);
  if (!entry?.source && !isBuiltinAgent(agent.toLowerCase())) throw unknownAgent(agent, config);
  const place = entry ? placeOf(entry, 'source') : { file: sources.label, line: 1 };
  const path = resolveHarnessPath(entry?.source ?? BUILTIN_PREFIX + agent.toLowerCase(), '', {
    name: '`source`',
    place,
  });

  const own = await compose(path, { sources, children: [], namedAt: place });
  const { layer, warnings } = entry ? applyEntry(own, entry) : own;
  const start = { file: sourceName(sources, path), line: 1 };
  throwOnError(
    (['agent', 'role'] as const)
      .filter((key) => !layer[key])
      .map((key) => errorAt(start, `The harness has no \`${key}\`.`, 'Add one, or a `base` that has one.')),
  );
  if (layer.trigger && !entry?.trigger && isBuiltinAgent(agent.toLowerCase())) {
    const problem = "A harness's `trigger` has no effect on a built-in agent.";
    warnings.push(warningAt(start, problem, "Move it to the agent's entry in config.yaml."));
  }
  return { harness: extend(DEFAULTS, layer) as Harness, warnings };
}

export function unknownAgent(agent: string, config: Config): FullsendError {
  const names = [
    ...Object.keys(BUILTIN_ROLES),
    ...config.agents.filter(({ source }) => source).map(({ name }) => name),
  ];
  const meant = nearest(agent, names);
  return new FullsendError(
    `There is no agent named ${agent}.`,
    meant ? `Did you mean ${meant}?` : 'Register it with a `source` under `agents` in config.yaml.',
  );
}

async function compose(
  path: string,
  { sources, children, namedAt }: { sources: Sources; children: string[]; namedAt: Place },
): Promise<Composed> {
  const file = sourceName(sources, path);
  const chain = [...children, path];
  function refuse(problem: string, remedy: string): never {
    throw new ConfigError(errorAt(namedAt, problem, remedy));
  }
  if (children.includes(path)) refuse(`The bases form a circle: ${chain.join(' → ')}.`, 'Remove one `base`.');
  if (children.length > MAX_BASES)
    refuse(`There are more than ${MAX_BASES} levels of \`base\`.`, 'Merge some of them.');
  const text =
    (await readSource(sources, path)) ??
    refuse(`The harness ${file} does not exist.`, 'Add the file, or correct the path.');

  const yaml = parseYaml(text, file);
  const { layer, base, warnings } = readLayer(yaml, path.startsWith(BUILTIN_PREFIX) ? BUILTIN_PREFIX : '');
  if (!base) return { layer, warnings };
  const place = yaml.at('base');
  const basePath = resolveHarnessPath(base, posix.dirname(path), { name: '`base`', place });
  const parent = await compose(basePath, { sources, children: chain, namedAt: place });
  return { layer: extend(parent.layer, layer), warnings: [...parent.warnings, ...warnings] };
}

function applyEntry(composed: Composed, entry: AgentEntry): Composed {
  let { layer } = composed;
  const warnings = [...composed.warnings];
  for (const { at, path, harness } of entry.origins) {
    if (!isRecord(harness)) continue;
    const within = [...path, 'harness'];
    const misplaced = ['base', 'forge', 'runner_env']
      .filter((key) => key in harness)
      .map((key) =>
        errorAt(
          at(...within, key),
          `\`${key}\` cannot be set in an entry's \`harness\`.`,
          'Set it in a harness file.',
        ),
      );
    const doubled = ENTRY_SETTINGS.filter((key) => key in harness && key in entry).map((key) =>
      errorAt(
        at(...within, key),
        `\`${key}\` is set both on the entry and in its \`harness\`.`,
        'Keep one of the two.',
      ),
    );
    throwOnError([...misplaced, ...doubled]);
    const block = readLayer({ data: structuredClone(harness), at }, '', within);
    warnings.push(...block.warnings, ...misspeltSettings(layer, block.layer, at(...within, 'env')));
    layer = adjust(layer, block.layer);
  }
  const { model, effort, trigger } = entry;
  return { layer: adjust(layer, { model, effort, trigger }), warnings };
}

function misspeltSettings(harness: HarnessLayer, block: HarnessLayer, place: Place): Diagnostic[] {
  const declared = variableNames(harness);
  return variableNames(block)
    .filter((name) => !declared.includes(name))
    .flatMap((name) => {
      const meant = nearest(name, declared);
      return meant
        ? warningAt(place, `The harness declares no \`${name}\`.`, `Did you mean \`${meant}\`?`)
        : [];
    });
}

function variableNames({ env }: HarnessLayer): string[] {
  return Object.keys({ ...env?.runner, ...env?.sandbox });
}
