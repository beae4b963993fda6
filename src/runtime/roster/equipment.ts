import { nearest } from '../../config/nearest.js';
import type { Persona, Plugin, Runtime } from '../runtime.js';
import { isOurTool, toolName } from '../tools.js';
import { isShortName, offersOf } from './models.js';
import { aliased, type Market, type Pairing } from './pairing.js';
import { oneOf, type Chosen, type Findings } from './settings.js';

/** These come with skills and sub-agents, whatever the list says. */
const IMPLIED_TOOLS = ['Skill', 'Agent'];

export function toolsOf(written: string[] | undefined): string[] | undefined {
  return written && [...new Set(written.map(toolName))].filter((name) => !IMPLIED_TOOLS.includes(name));
}

export function checkTools(
  { value, source }: Chosen<string[]>,
  { runtime, plugins }: { runtime: Runtime | undefined; plugins: Plugin[] },
  { problems, warnings }: Findings,
): void {
  const tools = toolsOf(value) ?? [];
  const foreign = tools.filter((name) => !isOurTool(name));
  if (tools.length === 0) {
    problems.push(
      `\`tools\` (${source}) leaves the agent no way to write its result. List some, or remove it.`,
    );
  } else if (runtime?.selectsTools === false && !tools.includes('Bash')) {
    problems.push(
      `${runtime.title} works through its shell, which \`tools\` (${source}) leaves out. Add Bash, or choose another \`runtime\`.`,
    );
  }
  if (plugins.length === 0 && foreign.length > 0) {
    warnings.push(
      `\`tools\` (${source}) names ${foreign.join(', ')}, which the agent may not get. Every runtime knows Bash, Read, Edit, Write, Grep and Glob.`,
    );
  }
  if (plugins.length > 0 && foreign.length === 0) {
    warnings.push(
      `\`tools\` (${source}) hides any tool of ${plugins.map(({ name }) => name).join(', ')}. Add such tools to it by name.`,
    );
  }
}

export function loadablePlugins(plugins: Plugin[], runtime: Runtime, { warnings }: Findings): Plugin[] {
  for (const { name, format } of plugins.filter((plugin) => plugin.format !== runtime.name))
    warnings.push(`${runtime.title} does not load the plugin ${name}. It needs \`runtime: ${format}\`.`);
  return plugins.filter(({ format }) => format === runtime.name);
}

/** Gives each sub-agent a model of the run's provider. `models` is the entry's `subagents`. */
export function castSubagents(
  { personas, models }: { personas: Persona[]; models: Record<string, string> },
  { market, pairing }: { market: Market; pairing: Pairing },
  { problems, warnings }: Findings,
): Persona[] {
  const { provider } = pairing;
  const idOf = (name: string) =>
    offersOf(aliased(name, market), market.providers).find((offer) => offer.provider === provider)?.id;
  const names = ['default', ...personas.map(({ name }) => name)];
  for (const [name, model] of Object.entries(models)) {
    if (!names.includes(name)) {
      const meant = nearest(name, names);
      warnings.push(
        `\`subagents\` names ${name}, which no skill has. ${meant ? `Did you mean ${meant}?` : `Use ${oneOf(names)}.`}`,
      );
    }
    if (!idOf(model)) {
      problems.push(
        `\`subagents.${name}\` is "${model}", which ${provider.name} does not have. Sub-agents share their agent's provider: choose ${oneOf(provider.models ?? ['one of its models'])}.`,
      );
    }
  }
  // A skill that asks for haiku means a smaller Claude, and says nothing about any other family.
  const applies = (name: string) => !isShortName(aliased(name, market)) || pairing.id.includes('claude');
  return personas.map((persona) => {
    const own =
      persona.model && persona.model !== 'inherit' && applies(persona.model) ? persona.model : undefined;
    const name = models[persona.name] ?? models.default ?? own;
    return { ...persona, model: (name && idOf(name)) || pairing.id, tools: toolsOf(persona.tools) };
  });
}
