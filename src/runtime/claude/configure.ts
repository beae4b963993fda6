import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { writeFiles } from '../../sandbox/folders.js';
import type { Instructions, Persona } from '../runtime.js';

/** Not the agent's own name, which could be that of a sub-agent. */
const MAIN_AGENT = 'fullsend';
/** Claude Code's other tools need the web, a person, or a session that outlives the run. */
const WORKING_TOOLS = ['Bash', 'Read', 'Edit', 'Write'];
const COMMAND_TIME_LIMIT_MS = 10 * 60_000;

export const SWITCHES = {
  DISABLE_AUTOUPDATER: '1',
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  // Otherwise a sub-agent is still at work when the agent stops.
  CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: '1',
  // The agent gets the skills, sub-agents and instructions that its harness gives it, and no others.
  CLAUDE_CODE_DISABLE_BUNDLED_SKILLS: '1',
  CLAUDE_AGENT_SDK_DISABLE_BUILTIN_AGENTS: '1',
  CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1',
  CLAUDE_CODE_DISABLE_GIT_INSTRUCTIONS: '1',
  ENABLE_TOOL_SEARCH: 'false',
  BASH_DEFAULT_TIMEOUT_MS: String(COMMAND_TIME_LIMIT_MS),
};

export function claudeFlags({ agent, effort }: Instructions): string[] {
  return [
    ...['--print', '--verbose', '--output-format=stream-json', '--dangerously-skip-permissions'],
    // Without these, the repository's own settings run commands and can replace the agent.
    ...['--setting-sources=user', '--strict-mcp-config'],
    `--agent=${MAIN_AGENT}`,
    ...(agent.model ? [`--model=${agent.model}`] : []),
    ...(effort ? [`--effort=${effort}`] : []),
  ];
}

/** Fills the folder that Claude Code reads as its user's own. */
export async function writeConfiguration(folder: string, instructions: Instructions): Promise<void> {
  const { agent, subagents, skills, conventions } = instructions;
  const skillTool = skills.length > 0 ? ['Skill'] : [];
  const agentTool = subagents.length > 0 ? [`Agent(${subagents.map(({ name }) => name).join(', ')})`] : [];
  const personas = [
    { ...agent, name: MAIN_AGENT, tools: [...(agent.tools ?? WORKING_TOOLS), ...skillTool, ...agentTool] },
    ...subagents.map((each) => ({ ...each, tools: each.tools ?? [...WORKING_TOOLS, ...skillTool] })),
  ];
  await Promise.all([
    writeFiles(folder, {
      ...Object.fromEntries(personas.map((persona, index) => [`agents/${index}.md`, agentFile(persona)])),
      ...(conventions && { 'CLAUDE.md': conventions }),
    }),
    ...skills.map((skill) =>
      cp(skill.folder, join(folder, 'skills', skill.name), { recursive: true, verbatimSymlinks: true }),
    ),
  ]);
}

function agentFile({ name, description, model, tools, prompt }: Persona): string {
  // Claude Code passes over an agent that has no description, and ends the header at the first `---`.
  const header = { name, description: description.replace(/-{3,}/g, '-') || name, model, tools };
  return `---\n${stringify(header)}---\n${prompt}\n`;
}
