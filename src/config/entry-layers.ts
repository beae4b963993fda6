import { isRecord } from '../domain/json.js';
import { placeOf, type AgentEntry } from './agent-entries.js';
import type { Config } from './config.js';
import { errorAt, warningAt, type Diagnostic } from './diagnostic.js';
import { readBlock } from './harness-block.js';
import { readLayer, type Layer } from './harness-layer.js';
import { didYouMean } from './nearest.js';
import { type Locate } from './yaml.js';

const ENTRY_SETTINGS = ['model', 'effort', 'trigger', 'tools', 'color', 'prompt', 'writes'] as const;
const ONLY_IN_FILES = ['base', 'forge', 'runner_env'];

/** What an agent's entry changes in its harness: each config file's `harness` block, then the entry's own settings. */
export function entryLayers(entry: AgentEntry): Layer[] {
  const blocks = entry.origins.flatMap(({ at, path, harness, keys }) => {
    if (!isRecord(harness)) return [];
    const within = [...path, 'harness'];
    const allowed = Object.entries(structuredClone(harness)).filter(([key]) => !ONLY_IN_FILES.includes(key));
    const layer = readLayer({ data: Object.fromEntries(allowed), at }, undefined, within);
    for (const key of ONLY_IN_FILES.filter((name) => name in harness)) {
      const problem = `\`${key}\` cannot be set in an entry's \`harness\`.`;
      layer.diagnostics.push(errorAt(at(...within, key), problem, 'Set it in a harness file.'));
    }
    for (const key of ENTRY_SETTINGS.filter((name) => name in harness && keys.includes(name))) {
      const problem = `\`${key}\` is set both on the entry and in its \`harness\`.`;
      layer.diagnostics.push(errorAt(at(...within, key), problem, 'Keep one of the two.'));
    }
    return layer;
  });
  return [...blocks, rosterLayer(entry, (...key) => placeOf(entry, ...key))];
}

/** `defaults` as two layers: what a harness's own settings override, and what overrides them. */
export function defaultLayers({ defaults = {}, at }: Config): Record<'under' | 'over', Layer> {
  const { color, extensions, writes, protected_files, model, effort, thinking } = defaults;
  const within: Locate = (...key) => at('defaults', ...key);
  return {
    under: rosterLayer({ color, extensions, writes, protected_files }, within),
    over: rosterLayer({ model, effort, thinking }, within),
  };
}

/** The keys of an entry, or of `defaults`, that are a harness's keys too, some under another name. */
function rosterLayer(settings: Partial<AgentEntry>, at: Locate): Layer {
  const { model, effort, thinking, trigger, tools, color, prompt, writes, protected_files } = settings;
  const alike = { model, trigger, tools, color, prompt, writes, protected_files };
  const renamed = { effort: effort ?? thinking, description: settings.purpose, plugins: settings.extensions };
  const written: Partial<Record<string, string>> = {
    effort: effort ? 'effort' : 'thinking',
    description: 'purpose',
    plugins: 'extensions',
  };
  const diagnostics: Diagnostic[] = [];
  const own = readBlock(
    { ...alike, ...renamed },
    {
      at: (key = '', ...below) => at(written[key] ?? key, ...below),
      within: [],
      file: undefined,
      diagnostics,
    },
  );
  return { own, conditionals: [], rejected: [], diagnostics };
}

/** Warns of a variable in an entry that is nearly, but not, one of the harness's. */
export function misspeltSettings(files: Layer[], entries: Layer[]): Diagnostic[] {
  const declared = files
    .flatMap(({ own, conditionals }) => [own, ...conditionals])
    .flatMap(({ layer: { env } }) => Object.keys({ ...env?.runner, ...env?.sandbox }));
  return entries.flatMap(({ own: { layer, at } }) =>
    (['runner', 'sandbox'] as const).flatMap((side) =>
      Object.keys(layer.env?.[side] ?? {}).flatMap((name) => {
        const remedy = declared.includes(name) ? undefined : didYouMean(name, declared);
        if (!remedy) return [];
        return warningAt(at('env', side, name), `The harness declares no \`${name}\`.`, remedy);
      }),
    ),
  );
}
