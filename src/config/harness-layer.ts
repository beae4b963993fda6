import { validate } from '#generated/harness';
import { conform } from './conform.js';
import { diagnosticsOf, errorAt, type Diagnostic } from './diagnostic.js';
import { readBlock, type Block, type BlockContext } from './harness-block.js';
import { INERT_HARNESS_KEYS, inertKeyWarnings } from './inert.js';
import { resolveReference, type Reference } from './references.js';
import type { KeyPath, Yaml } from './yaml.js';

/** One harness file, or one `harness` block of a config file. */
export interface Layer {
  own: Block;
  /** Its overlays or its `forge` blocks, in order. */
  conditionals: Block[];
  base?: Reference;
  /** The keys that it sets wrongly, and that are left out. */
  rejected: string[];
  diagnostics: Diagnostic[];
}

/** Reads as much as can be read, and lists what is wrong with the rest. */
export function readLayer(yaml: Yaml, file: BlockContext['file'], within: KeyPath = []): Layer {
  const { data, warnings, errors } = conform(validate, yaml, within);
  const { base, overlays = [], forge = {}, ...plain } = data;
  const diagnostics = [...errors.map(({ diagnostic }) => diagnostic), ...warnings];
  function block(settings: Parameters<typeof readBlock>[0], ...path: KeyPath): Block {
    diagnostics.push(
      ...inertKeyWarnings(INERT_HARNESS_KEYS, { ...yaml, data: settings }, [...within, ...path]),
    );
    return readBlock(settings, { at: yaml.at, within: [...within, ...path], file, diagnostics });
  }
  const layer: Layer = {
    own: block(plain),
    conditionals: [
      ...overlays.flatMap(({ when, ...settings }, index) => ({
        ...block(settings, 'overlays', index),
        when,
      })),
      ...Object.entries(forge).map(([name, settings]) => ({
        ...block(settings, 'forge', name),
        forge: name,
      })),
    ],
    // A file that is no map at all may have meant to have a base.
    rejected: errors.map(({ path }) => String(path[0] ?? 'base')),
    diagnostics,
  };
  if (overlays.length > 0 && Object.keys(forge).length > 0) {
    const remedy = 'Turn each `forge` block into an overlay with `when: runtime.forge == "github"`.';
    diagnostics.push(errorAt(yaml.at('forge'), 'One file cannot have both `forge` and `overlays`.', remedy));
  }
  try {
    if (base)
      layer.base = resolveReference(base, { kind: 'harness', field: ['base'], place: yaml.at('base') }, file);
  } catch (error) {
    diagnostics.push(...diagnosticsOf(error, yaml.at('base')));
    layer.rejected.push('base');
  }
  return layer;
}
