import { findEntry } from '../../config/config.js';
import { FullsendError } from '../../domain/errors.js';
import { providersOf } from '../../inference/providers.js';
import { decideRoster, type Roster } from '../../runtime/roster/roster.js';
import type { Instructions } from '../../runtime/runtime.js';
import { RUNTIMES } from '../../runtime/runtimes.js';
import type { Assignment } from '../assignment.js';
import { secured } from '../guarding.js';
import type { Host } from '../host.js';
import { loadInstructions } from './instructions.js';
import { describeHarness, chosenSettings } from './precedence.js';
import { loadTemplate } from './template.js';

/** Who plays an agent's part, and the instructions as that runtime takes them. */
export interface Cast extends Pick<Roster, 'runtime' | 'endpoint' | 'onePass'> {
  instructions: Instructions;
  /** As their files have them. */
  written: Instructions;
  /** The user's own wording of the task. */
  template: string | undefined;
}

/** Settles the runtime, model and equipment, and says where each came from. It throws every problem at once. */
export async function castAgent(assignment: Assignment, host: Host): Promise<Cast> {
  const { request, harness, briefing, project, clone } = assignment;
  const { environment, log } = host;
  const { config } = project;
  const [written, { template, faults }] = await Promise.all([
    loadInstructions(request.agent, harness, { ...host, project, clone }),
    loadTemplate(harness, project.sources),
  ]);
  const entry = findEntry(config, request.agent);
  const { roster, problems, warnings } = decideRoster(
    {
      settings: chosenSettings(assignment, written, environment),
      plugins: written.plugins,
      subagents: { personas: written.subagents, models: entry?.subagents ?? {} },
      delegates: briefing.delegates ?? true,
    },
    {
      runtimes: host.runtimes ?? RUNTIMES,
      providers: providersOf({ environment, config }),
      preferred: config.inference?.provider?.toLowerCase(),
      aliases: config.models?.aliases ?? {},
    },
  );
  for (const warning of warnings) log.warn(warning);
  if (!roster || faults.length > 0)
    throw new FullsendError(`The ${request.agent} agent cannot start.`, [...problems, ...faults].join(' '));
  for (const line of [...roster.lines, ...describeHarness(assignment)]) log.info(line);

  const { runtime, endpoint, model, tools, effort, subagents, onePass, plugins } = roster;
  const agent = { ...written.agent, model, tools };
  const { instructions, faults: refusals } = secured(
    { ...written, agent, effort, subagents, plugins },
    runtime,
    assignment,
  );
  if (refusals.length > 0)
    throw new FullsendError(`The ${request.agent} agent cannot start.`, refusals.join(' '));
  return { runtime, endpoint, onePass, template, instructions, written };
}
