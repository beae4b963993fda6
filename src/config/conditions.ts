import { variablesOf } from '../cel/variables.js';
import type { Config } from './config.js';
import { errorAt, warningAt, type Diagnostic } from './diagnostic.js';
import type { Block } from './harness-block.js';
import type { Layer } from './harness-layer.js';

export interface Selection {
  applying: Set<Block>;
  /** Those whose `when` gave no answer. */
  undecided: Block[];
  diagnostics: Diagnostic[];
}

/** What overlays are asked about. `overlays` has their answers, where Route has asked already. */
export interface Occasion {
  event: object | null | undefined;
  entity?: object | undefined;
  overlays?: string[] | undefined;
}

/** With no `event` at all, an overlay that depends on it is undecided. */
export async function selectBlocks(
  layers: Layer[],
  config: Config,
  { event, entity, overlays }: Occasion,
): Promise<Selection> {
  const forge = config.forge ?? 'github';
  const blocks = layers.flatMap(({ conditionals }) => conditionals);
  const selection: Selection = {
    applying: new Set(blocks.filter((block) => block.forge === forge)),
    undecided: [],
    diagnostics: layers.flatMap((layer) => missingPlatform(layer, forge)),
  };
  for (const block of blocks) {
    if (block.when === undefined) continue;
    const place = block.at('when');
    const condition = (await import('../cel/condition.js')).compileCondition(block.when);
    if (condition instanceof Error) {
      const problem = `\`when\` does not compile: ${condition.message}.`;
      selection.diagnostics.push(errorAt(place, problem, 'Correct the expression.'));
      continue;
    }
    const result =
      overlays?.includes(block.when) ??
      condition({ ...variablesOf(event, { entity }), runtime: { forge }, config: visible(config) });
    if (result === true) selection.applying.add(block);
    if (typeof result === 'boolean') continue;
    selection.undecided.push(block);
    if (!entity && Object.keys(event ?? {}).length === 0) continue;
    const problem = `This overlay does not apply, because its \`when\` failed on this event: ${result.message}.`;
    selection.diagnostics.push(warningAt(place, problem, 'Guard optional fields with `has()`.'));
  }
  return selection;
}

function missingPlatform({ own, conditionals }: Layer, forge: string): Diagnostic[] {
  const named = conditionals.flatMap((block) => block.forge ?? []);
  if (named.length === 0 || named.includes(forge)) return [];
  const problem = `\`forge\` has a block for ${named.join(' and ')}, but none for ${forge}.`;
  return [errorAt(own.at('forge'), problem, `Add \`${forge}: {}\` if the harness works there as it is.`)];
}

function visible({ agents, ...settings }: Config): object {
  return {
    ...settings,
    at: undefined,
    agents: agents.map((entry) => ({ ...entry, origins: undefined, faults: undefined })),
  };
}
