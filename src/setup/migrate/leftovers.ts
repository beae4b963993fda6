import { readChain } from '../../config/chain.js';
import { inspectConfig } from '../../config/config.js';
import { warningAt, type Diagnostic } from '../../config/diagnostic.js';
import { entryLayers } from '../../config/entry-layers.js';
import type { Block } from '../../config/harness-block.js';
import type { Layer } from '../../config/harness-layer.js';
import { includesName } from '../../domain/names.js';
import { isScript } from '../../run/scripts/host-scripts.js';
import type { Migration } from './migration.js';

/** Overrides that were written against the stock harness, and mean something else, or nothing, over the built-in one. */
export async function noteLeftovers({ draft, notes, repointed }: Migration): Promise<void> {
  const { sources } = draft;
  const { config } = await inspectConfig(sources);
  const changed = draft.changes.map(({ path }) => path);
  for (const entry of config.agents.filter(({ source }) => source)) {
    const { files, layers, failures } = await readChain({ agent: entry.name, config, sources });
    const moved =
      includesName(repointed, entry.name) || files.some(({ path }) => changed.includes(draft.inFolder(path)));
    const [builtin, ...children] = layers;
    if (moved && builtin && failures.length === 0)
      notes.push(...leftovers(builtin, [...children, ...entryLayers(entry)]));
  }
}

function leftovers(builtin: Layer, children: Layer[]): Diagnostic[] {
  const blocks = children.flatMap(({ own, conditionals }) => [own, ...conditionals]);
  const hasScripts = blocks.some(({ layer }) =>
    [layer.pre_script, layer.post_script, layer.validation_loop?.script].some(isScript),
  );
  const read = Object.keys(builtin.own.layer.env?.runner ?? {});
  return blocks.flatMap((block) => [
    ...replacements(block, builtin),
    ...(hasScripts ? [] : unread(block, read)),
  ]);
}

function replacements({ layer, at }: Block, builtin: Layer): Diagnostic[] {
  const { agent, validation_loop: loop } = builtin.own.layer;
  const schema = loop?.schema ?? 'the built-in schema';
  const scripts = (['pre_script', 'post_script'] as const).filter((key) => isScript(layer[key]));
  return [
    layer.agent &&
      warningAt(
        at('agent'),
        "This prompt was written for the stock agent's inputs, variables and result.",
        `Compare it with ${String(agent)} and ${schema}, or remove the line and keep your additions in a skill.`,
      ),
    layer.validation_loop?.schema &&
      warningAt(
        at('validation_loop', 'schema'),
        `This replaces ${schema}, which the built-in steps rely on.`,
        'Remove it, unless your own post-script reads the result.',
      ),
    ...scripts.map((key) =>
      warningAt(
        at(key),
        `This script stays, but the variables and files that the stock harness gave it are gone.`,
        'Remove the line if the script is a copy of the stock one; else declare what it needs under `env.runner`.',
      ),
    ),
  ].filter((note) => typeof note === 'object');
}

function unread({ layer, at }: Block, read: string[]): Diagnostic[] {
  return Object.keys(layer.env?.runner ?? {})
    .filter((name) => !read.includes(name))
    .map((name) =>
      warningAt(
        at('env', 'runner', name),
        `The built-in agent has no setting ${name}.`,
        `Remove it. Its settings are: ${read.join(', ') || 'none'}.`,
      ),
    );
}
