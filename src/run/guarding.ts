// Where the `security` block meets a run.
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { securityOf } from '../config/security.js';
import { OUTCOME_FILES } from '../domain/outcome.js';
import type { Instructions, Persona, Runtime } from '../runtime/runtime.js';
import { toolName, WORKING_TOOLS } from '../runtime/tools.js';
import type { NetworkPolicy } from '../sandbox/sandbox.js';
import { changedContextFiles, scanContext } from '../security/context-files.js';
import { Guard } from '../security/guard.js';
import { ToolResults } from '../security/tool-traffic.js';
import { removeInvisible } from '../text/sanitise.js';
import type { Assignment } from './assignment.js';
import type { Draft } from './outcome.js';
import { renderPrompt } from './prompts.js';

const ALLOWLIST = '`security.sandbox_hooks.tool_allowlist_pretool`';

/** Scans what the agent will take orders from, and throws if that ends the run. */
export async function openGuard(
  { harness, briefing, project, clone, site, trace }: Assignment,
  { written, canary }: { written: Instructions; canary: string | undefined },
): Promise<Required<Pick<NetworkPolicy, 'guard' | 'toolResults'>>> {
  const guard = new Guard(securityOf(harness), { canary, trace, log: site.log });
  site.secrets.push(...guard.canaries);
  const [invisible, secrets, ...files] = await Promise.all([
    renderPrompt(project.builtinDir, 'output-cleaned', {}),
    renderPrompt(project.builtinDir, 'output-redacted', {}),
    ...(guard.settings.scansContext
      ? [instructionFiles(written), changedContextFiles(clone, project.sha, briefing.start.headSha)]
      : []),
  ]);
  for (const finding of files.flat().flatMap(scanContext)) guard.report(finding);
  guard.stopped.throwIfAborted();
  return { guard, toolResults: new ToolResults(guard, { invisible, secrets }) };
}

async function instructionFiles({ conventions = '', skills }: Instructions) {
  const pages = skills.map(async ({ name, folder }) => ({
    name: `${name}/SKILL.md`,
    text: await readFile(join(folder, 'SKILL.md'), 'utf8'),
  }));
  return [{ name: 'AGENTS.md', text: conventions }, ...(await Promise.all(pages))];
}

/** However the agent ended: after a critical finding, nothing of its work is kept for publishing. */
export async function closeGuard(guard: Guard, draft: Draft): Promise<void> {
  guard.watch("the agent's result")(JSON.stringify(draft.result ?? null));
  if (!guard.stopped.aborted) return;
  draft.result = undefined;
  await rm(join(draft.folder, OUTCOME_FILES.bundle), { force: true });
  guard.stopped.throwIfAborted();
}

/** The instructions as the block leaves them, and why the runtime cannot be held to it. */
export function secured(
  instructions: Instructions,
  runtime: Runtime,
  { harness, settings }: Assignment,
): { instructions: Instructions; faults: string[] } {
  const { cleansInstructions, allowlist } = securityOf(harness);
  const allowed = (settings.FULLSEND_TOOL_ALLOWLIST ?? '').split(',').map((name) => toolName(name.trim()));
  const allows = (tool: string) => !allowlist || allowed.includes(tool);
  const clean = (text: string) => (cleansInstructions ? removeInvisible(text) : text);
  const confined = (persona: Persona): Persona => ({
    ...persona,
    prompt: clean(persona.prompt),
    tools: allowlist ? (persona.tools ?? [...WORKING_TOOLS, 'Grep', 'Glob']).filter(allows) : persona.tools,
  });
  const { subagents, skills, conventions } = instructions;
  const agent = confined(instructions.agent);
  const faults = [
    !runtime.selectsTools && `${runtime.title} cannot be held to ${ALLOWLIST}. Choose another \`runtime\`.`,
    !agent.tools?.length &&
      `${ALLOWLIST} leaves the agent no tool. Name some in FULLSEND_TOOL_ALLOWLIST, under \`env.sandbox\`.`,
  ];
  return {
    faults: allowlist ? faults.filter((fault) => fault !== false) : [],
    instructions: {
      ...instructions,
      agent,
      subagents: allows('Agent') ? subagents.map(confined).filter(({ tools }) => tools?.length !== 0) : [],
      skills: allows('Skill') ? skills : [],
      conventions: conventions && clean(conventions),
    },
  };
}
