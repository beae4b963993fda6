import { FullsendError } from '../domain/errors.js';
import { LIMITS } from '../domain/limits.js';
import { BUILTIN_PREFIX, BUILTIN_ROLES, isBuiltinAgent } from '../domain/names.js';
import { placeOf } from './agent-entries.js';
import { unknownAgent } from './agent-names.js';
import { findEntry } from './config.js';
import { ConfigError, diagnosticsOf, errorAt, type Diagnostic, type Place } from './diagnostic.js';
import { readSource, sourceName, type Sources } from './files.js';
import { readLayer, type Layer } from './harness-layer.js';
import { nearest } from './nearest.js';
import { resolveReference, type Reference } from './references.js';
import type { Scope } from './remote/trust.js';
import { withSpecLayer } from './spec-agents.js';
import { parseYaml } from './yaml.js';

/** Many agents share a base, which is parsed once. */
const parsed = new WeakMap<Sources, Map<string, Layer>>();

/** An agent's harness files, from the furthest base to its own. */
export interface Chain {
  layers: Layer[];
  /** Every file that was asked for, in the same order. */
  files: Reference[];
  /** Why the chain stops short, if it does. */
  failures: Diagnostic[];
}

export async function readChain(scope: Scope): Promise<Chain> {
  const { agent, config, sources } = scope;
  const entry = findEntry(config, agent);
  if (!entry?.source && !isBuiltinAgent(agent.toLowerCase())) throw unknownAgent(agent, config);
  const place = entry ? placeOf(entry, 'source') : { file: sources.label, line: 1 };
  const chain: Chain = { layers: [], files: [], failures: [] };
  let next: Reference | undefined;
  try {
    const source = entry?.source ?? BUILTIN_PREFIX + agent.toLowerCase();
    next = sourceOfAgent(source, place);
    while (next) {
      if (config.spec_loop.enabled) next = withSpecLayer(agent.toLowerCase(), next, chain.files);
      refuseEndless(next, chain.files);
      chain.files.unshift(next);
      const layer = layerOf(next, await readHarness(next, scope), sources);
      chain.layers.unshift(layer);
      next = layer.base;
    }
  } catch (error) {
    chain.failures = diagnosticsOf(error, next?.place ?? place);
  }
  return chain;
}

export function sourceOfAgent(source: string, place: Place): Reference {
  return resolveReference(source, { kind: 'harness', field: ['source'], place });
}

function layerOf(file: Reference, text: string, sources: Sources): Layer {
  const name = file.url ?? sourceName(sources, file.path);
  const layers = parsed.get(sources) ?? new Map<string, Layer>();
  const layer = layers.get(`${name}\n${text}`) ?? readLayer(parseYaml(text, name), file);
  parsed.set(sources, layers.set(`${name}\n${text}`, layer));
  return layer;
}

function refuseEndless({ path, place }: Reference, children: Reference[]): void {
  const paths = children.map((child) => child.path).reverse();
  if (paths.includes(path)) {
    const circle = [...paths, path].join(' → ');
    throw new ConfigError(errorAt(place, `The bases form a circle: ${circle}.`, 'Remove one `base`.'));
  }
  if (paths.length > LIMITS.bases)
    throw new ConfigError(
      errorAt(place, `There are more than ${LIMITS.bases} levels of \`base\`.`, 'Merge some of them.'),
    );
}

async function readHarness(file: Reference, scope: Scope): Promise<string> {
  if (file.url) {
    const { content } = await (await import('./remote/trust.js')).fetchReference(file, scope);
    if (Buffer.isBuffer(content)) return content.toString();
  }
  const text = await readSource(scope.sources, file.path);
  if (text !== undefined) return text;
  const meant = nearest(
    /^builtin:harness\/(.*)\.yaml$/.exec(file.path)?.[1] ?? '',
    Object.keys(BUILTIN_ROLES),
  );
  throw new FullsendError(
    `The harness ${sourceName(scope.sources, file.path)} does not exist.`,
    meant ? `Did you mean builtin:${meant}?` : 'Add the file, or correct the path.',
  );
}
