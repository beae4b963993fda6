import type { ModelEndpoint } from '../../inference/provider.js';
import type { Persona, Plugin, Runtime } from '../runtime.js';
import { castSubagents, checkTools, loadablePlugins, toolsOf } from './equipment.js';
import { ignoresEffort } from './models.js';
import { pair, type Market, type Pairing } from './pairing.js';
import { line, oneOf, type Chosen, type Findings, type Settings } from './settings.js';

export interface Wishes {
  settings: Settings;
  plugins: Plugin[];
  /** The skills' sub-agents, and the models that the agent's entry gives them. */
  subagents: { personas: Persona[]; models: Record<string, string> };
  /** Whether the work calls for sub-agents. */
  delegates: boolean;
}

/** What runs the agent, and with what. */
export interface Roster {
  runtime: Runtime;
  /** Absent, like the model, where the runtime needs none. */
  endpoint?: ModelEndpoint | undefined;
  model?: string;
  effort?: string | undefined;
  tools?: string[] | undefined;
  subagents: Persona[];
  /** The work calls for sub-agents, and the runtime has none. */
  onePass?: boolean;
  plugins: Plugin[];
  /** Each value, and where it came from. */
  lines: string[];
}

const EFFORTS = ['off', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'];

/** Settles an agent's settings against what this machine can use. There is a roster only if there is no problem. */
export function decideRoster(wishes: Wishes, market: Market): Findings & { roster?: Roster } {
  const findings: Findings = { problems: [], warnings: [] };
  const { runtime: wanted, model, effort, tools } = wishes.settings;

  const named = wanted && findRuntime(wanted, market, findings);
  if (named?.wires.length === 0)
    return {
      ...findings,
      roster: { runtime: named, subagents: [], plugins: [], lines: [line('runtime', wanted)] },
    };

  const pairing = pair({ runtime: named, model }, market, findings);
  const runtime = named ?? pairing?.runtime;
  const level = effort && checkEffort(effort, { runtime, market }, findings);
  const plugins = runtime ? loadablePlugins(wishes.plugins, runtime, findings) : [];
  if (tools) checkTools(tools, { runtime, plugins }, findings);
  const cast = pairing ? castSubagents(wishes.subagents, { market, pairing }, findings) : [];
  if (!pairing || findings.problems.length > 0) return findings;

  if (effort && ignoresEffort(pairing.id))
    findings.warnings.push(
      `\`effort\` (${effort.source}) has no effect on ${pairing.id}. It can be removed.`,
    );
  const wantsSubagents = wishes.delegates && cast.length > 0;
  const subagents = wantsSubagents && pairing.runtime.hasSubagents ? cast : [];
  const onePass = wantsSubagents && subagents.length === 0;
  if (onePass) {
    const able = market.runtimes.filter(({ hasSubagents }) => hasSubagents).map(({ name }) => name);
    findings.warnings.push(
      `${pairing.runtime.title} runs no sub-agents, so the agent does their work itself, in one pass. To run them, set \`runtime\` to ${oneOf(able)}.`,
    );
  }
  const lines = [
    ...describePairing(pairing, { wanted, model }),
    line('effort', effort),
    line('tools', tools),
    listLine('sub-agents', 'skills', subagents.map(withModel)),
    listLine(
      'plugins',
      'harness',
      plugins.map(({ name }) => name),
    ),
  ].filter(Boolean);
  const { endpoint, id } = pairing;
  const equipment = { effort: level, tools: toolsOf(tools?.value), subagents, onePass, plugins };
  return { ...findings, roster: { runtime: pairing.runtime, endpoint, model: id, ...equipment, lines } };
}

function findRuntime(
  { value, source }: Chosen<string>,
  { runtimes }: Market,
  { problems }: Findings,
): Runtime | undefined {
  const runtime = runtimes.find(({ name }) => name === value.toLowerCase());
  if (!runtime)
    problems.push(
      `There is no runtime named "${value}" (${source}). Choose ${oneOf(runtimes.map(({ name }) => name))}.`,
    );
  return runtime;
}

function checkEffort(
  { value, source }: Chosen<string>,
  { runtime, market }: { runtime: Runtime | undefined; market: Market },
  { problems }: Findings,
): string {
  const level = value.toLowerCase();
  if (!EFFORTS.includes(level)) {
    problems.push(
      `There is no effort named "${value}" (${source}). Choose ${oneOf(runtime?.efforts ?? EFFORTS)}.`,
    );
  } else if (runtime && !runtime.efforts.includes(level)) {
    const able = market.runtimes.filter(({ efforts }) => efforts.includes(level)).map(({ name }) => name);
    problems.push(
      `${runtime.title} has no effort "${level}" (${source}). Choose ${oneOf(runtime.efforts)}, or set \`runtime\` to ${oneOf(able)}.`,
    );
  }
  return level;
}

function describePairing(
  { runtime, provider, id, endpoint }: Pairing,
  { wanted, model }: Record<'wanted' | 'model', Chosen<string> | undefined>,
): string[] {
  const source = model
    ? `${model.value} in ${model.source}`
    : `none is configured, so chosen to fit ${endpoint.keyName}`;
  return [
    line(
      'runtime',
      wanted ?? { value: runtime.name, source: `none is configured, so chosen to fit ${provider.name}` },
    ),
    line('model', { value: `${provider.name}/${id}`, source }),
  ];
}

function withModel({ name, model = '' }: Persona): string {
  return `${name} on ${model}`;
}

function listLine(name: string, source: string, value: string[]): string {
  return value.length > 0 ? line(name, { value, source }) : '';
}
