import { isBuiltinAgent } from '../domain/names.js';
import { agentNames } from './agent-names.js';
import { readChain, type Chain } from './chain.js';
import { selectBlocks, type Occasion, type Selection } from './conditions.js';
import { findEntry } from './config.js';
import { errorAt, warningAt, type Diagnostic } from './diagnostic.js';
import { effectFaults } from './effect-rules.js';
import { defaultLayers, entryLayers, misspeltSettings } from './entry-layers.js';
import type { Block } from './harness-block.js';
import type { Layer } from './harness-layer.js';
import { adjust, extend, type HarnessLayer } from './harness-rules.js';
import { alwaysProtected } from './protected-paths.js';
import { mapPaths, type Reference } from './references.js';
import { isUnder } from './remote/address.js';
import { privilegeFaults } from './privileges.js';
import type { Scope } from './remote/trust.js';
import { securityFaults, weakeningWarnings, withoutWeakening } from './security.js';

/** Everything that has a say in one agent's harness. */
export interface Composition extends Chain, Selection {
  /** What the config's `defaults` put beneath it. */
  defaults: Layer;
  /** What `defaults` and its entry in the config put over it. */
  adjustments: Layer[];
  /** What holds where nobody has a say. */
  builtIn: HarnessLayer;
  /** With the overlays that are known to apply. */
  merged: Merged;
}

/** The harness for one choice of overlays. */
export interface Merged {
  layer: HarnessLayer;
  /** What went into it. A later one wins. */
  blocks: Block[];
  /** The files and folders that it names, less those that a child replaced. */
  references: Reference[];
}

/** Reads the YAML and nothing else. Mistakes are listed, not thrown. */
export async function compose(
  scope: Scope,
  event: Occasion['event'],
  known?: Omit<Occasion, 'event'>,
): Promise<Composition> {
  const entry = findEntry(scope.config, scope.agent);
  const chain = await readChain(scope);
  const { under: defaults, over } = defaultLayers(scope.config);
  const adjustments = [over, ...(entry ? entryLayers(entry) : [])];
  const layers = [defaults, ...chain.layers, ...adjustments];
  const selection = await selectBlocks(layers, scope.config, { ...known, event });
  const builtIn = { timeout_minutes: 30, protected_files: alwaysProtected(scope.sources.label) };
  const composition = { ...chain, ...selection, builtIn, defaults, adjustments };
  const merged = mergeBlocks(composition);
  const diagnostics = [
    ...layers.flatMap((layer) => layer.diagnostics),
    ...chain.failures,
    ...selection.diagnostics,
    ...misspeltSettings(chain.layers, adjustments),
    ...(isWhole(composition) ? missingKeys(merged.layer, layers, chain.layers.at(-1)) : []),
    ...effectFaults(merged.layer, {
      agents: agentNames(scope.config),
      at: (key, ...below) => setterOf(merged, key, ...below),
    }),
    ...permissionFaults(merged, scope.config.allowed_remote_resources),
    ...securityFaults(merged.layer, merged.blocks),
    ...weakeningWarnings(
      chain.layers.slice(0, -1).flatMap(({ own, conditionals }) => [own, ...conditionals]),
    ),
    ...privilegeFaults(merged.layer, setterOf(merged, 'privilege_levels')),
  ];
  if (
    merged.layer.trigger &&
    !merged.layer.entity_kinds &&
    !entry?.trigger &&
    isBuiltinAgent(scope.agent.toLowerCase())
  ) {
    const problem = "A harness's `trigger` has no effect on a built-in agent.";
    const remedy = "Move it to the agent's entry in config.yaml.";
    diagnostics.push(warningAt(setterOf(merged, 'trigger'), problem, remedy));
  }
  return { ...composition, merged, diagnostics };
}

/** Whether every base could be read. */
export function isWhole({ layers, failures }: Chain): boolean {
  return failures.length === 0 && !layers[0]?.rejected.includes('base');
}

/** Each layer takes its own overlays before its child merges, so a child's plain value beats a base's conditional one. */
function mergeBlocks({
  builtIn,
  defaults,
  layers,
  adjustments,
  applying,
}: Omit<Composition, 'diagnostics' | 'merged'>): Merged {
  function blocksOf({ own, conditionals }: Layer): Block[] {
    return [own, ...conditionals.filter((block) => applying.has(block))];
  }
  function flatten(layer: Layer): HarnessLayer {
    return blocksOf(layer).reduce<HarnessLayer>((flat, block) => adjust(flat, block.layer), {});
  }
  const inherited = [defaults, ...layers.slice(0, -1)]
    .map(flatten)
    .map(withoutWeakening)
    .reduce(extend, builtIn);
  // A base cannot vouch for its child's input.
  if (inherited.input_source === 'maintainer') delete inherited.input_source;
  const own = layers.slice(-1).map(flatten).reduce(extend, inherited);
  const layer = adjustments.map(flatten).reduce(adjust, own);

  const blocks = [defaults, ...layers, ...adjustments].flatMap(blocksOf);
  const named = new Set<string>();
  mapPaths(layer, (path, kind) => (named.add(`${kind} ${path}`), path));
  const references = blocks
    .flatMap((block) => block.references)
    .filter(({ kind, path }) => named.has(`${kind} ${path}`));
  return { layer, blocks, references };
}

/** The harness with no undecided overlay, and with each in turn. Between them they name every file that a run could. */
export function variantsOf(composition: Composition): Merged[] {
  const { merged, applying, undecided } = composition;
  return [
    merged,
    ...undecided.map((block) => mergeBlocks({ ...composition, applying: new Set([...applying, block]) })),
  ];
}

export function missingKeys(merged: HarnessLayer, layers: Layer[], own: Layer | undefined): Diagnostic[] {
  return (['agent', 'role'] as const)
    .filter((key) => !merged[key] && !layers.some(({ rejected }) => rejected.includes(key)))
    .flatMap((key) =>
      own
        ? errorAt(own.own.at(key), `The harness has no \`${key}\`.`, 'Add one, or a `base` that has one.')
        : [],
    );
}

/** Where the last block that has the key sets it. */
export function setterOf({ blocks }: Merged, key: keyof HarnessLayer, ...below: (string | number)[]) {
  return blocks.findLast(({ layer }) => layer[key])?.at(key, ...below) ?? { file: 'harness', line: 1 };
}

function permissionFaults(merged: Merged, allowed: string[]): Diagnostic[] {
  const { allowed_remote_resources: prefixes = [], allow_runtime_fetch, max_runtime_fetches } = merged.layer;
  const faults = prefixes.flatMap((prefix, index) => {
    if (isUnder(prefix, allowed)) return [];
    const problem = `${prefix} is not under any prefix in the config's \`allowed_remote_resources\`.`;
    return errorAt(
      setterOf(merged, 'allowed_remote_resources', index),
      problem,
      'Add it there, or remove it here.',
    );
  });
  if (allow_runtime_fetch && prefixes.length === 0) {
    const problem = '`allow_runtime_fetch` is on, but this harness has no `allowed_remote_resources`.';
    faults.push(
      errorAt(setterOf(merged, 'allow_runtime_fetch'), problem, "List them here: a base's do not count."),
    );
  }
  if (max_runtime_fetches && !allow_runtime_fetch) {
    const problem = '`max_runtime_fetches` is set, but `allow_runtime_fetch` is not.';
    faults.push(
      errorAt(setterOf(merged, 'max_runtime_fetches'), problem, 'Set both in this harness, or neither.'),
    );
  }
  return faults;
}
