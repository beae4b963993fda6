import { findEntry } from '../config/config.js';
import type { Harness } from '../config/harness.js';
import { FullsendError } from '../domain/errors.js';
import { providersOf } from '../inference/providers.js';
import { decideRoster, type Roster } from '../runtime/roster/roster.js';
import type { Instructions } from '../runtime/runtime.js';
import { RUNTIMES } from '../runtime/runtimes.js';
import type { Assignment } from './assignment.js';
import type { Host } from './host.js';
import { loadInstructions } from './instructions.js';

/** Who plays an agent's part, and the instructions as that runtime takes them. */
export interface Cast extends Pick<Roster, 'runtime' | 'endpoint'> {
  instructions: Instructions;
}

/** Settles the runtime, model and equipment, and says where each came from. It throws every problem at once. */
export async function castAgent(
  { request, harness, briefing, project, clone }: Assignment,
  host: Host,
): Promise<Cast> {
  const { environment, log } = host;
  const { config } = project;
  const written = await loadInstructions(request.agent, harness, { ...host, project, clone });
  const entry = findEntry(config, request.agent);
  const { roster, problems, warnings } = decideRoster(
    {
      settings: settingsOf(harness, entry?.runtime ?? config.runtime, written),
      plugins: written.plugins,
      subagents: { personas: written.subagents, models: entry?.subagents ?? {} },
      delegates: briefing.delegates ?? true,
    },
    {
      runtimes: RUNTIMES,
      providers: providersOf({ environment, config }),
      preferred: config.inference?.provider,
      aliases: config.models?.aliases ?? {},
    },
  );
  for (const warning of warnings) log.warn(warning);
  if (!roster) throw new FullsendError(`The ${request.agent} agent cannot start.`, problems.join('\n'));
  for (const line of roster.lines) log.info(line);

  const { runtime, endpoint, model, tools, effort, subagents, plugins } = roster;
  const agent = { ...written.agent, model, tools };
  return { runtime, endpoint, instructions: { ...written, agent, effort, subagents, plugins } };
}

function settingsOf(harness: Harness, runtime: string, { agent }: Instructions) {
  const from = <T>(value: T | undefined, source: string) =>
    value === undefined ? undefined : { value, source };
  return {
    runtime: from(runtime, 'config.yaml'),
    model: from(harness.model, 'the harness') ?? from(agent.model, harness.agent),
    effort: from(harness.effort, 'the harness'),
    tools: from(agent.tools, harness.agent),
  };
}
