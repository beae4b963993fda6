import { dollars } from '../domain/budget.js';
import { ModelAccess } from '../inference/access.js';
import type { ModelEndpoint } from '../inference/provider.js';
import type { Instructions } from '../runtime/runtime.js';
import type { Assignment } from './assignment.js';
import { renderPrompt } from './prompts.js';
import { resultPath } from './result.js';

/** Signs in to the provider, on the terms of one assignment. */
export async function openModelAccess(
  endpoint: ModelEndpoint,
  { cap, project, site, trace }: Assignment,
  { instructions, secrets }: { instructions: Instructions; secrets: string[] },
): Promise<ModelAccess> {
  const { agent, subagents } = instructions;
  return ModelAccess.open(endpoint, {
    cap,
    secrets,
    trace,
    budget: project.config.budget,
    models: [agent, ...subagents].flatMap(({ model }) => model ?? []),
    warning: await renderPrompt(project.builtinDir, 'budget', {
      cap: dollars(cap.usd),
      result: resultPath(site),
    }),
  });
}
