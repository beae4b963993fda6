import { stringify } from 'yaml';
import { GUEST } from '../../domain/guest-paths.js';
import {
  COMMAND_TIME_LIMIT_MS,
  GUEST_PLUGINS,
  MAIN_AGENT,
  PLACEHOLDER_KEY,
  type AgentCli,
  type Launch,
  type Turn,
} from '../cli/agent-cli.js';
import type { Instructions, Persona } from '../runtime.js';
import { WORKING_TOOLS } from '../tools.js';
import { CLAUDE } from './pins.js';
import { readClaude } from './stream.js';

const FOLDER = `${GUEST.root}/claude-config`;

const SWITCHES = {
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
  BASH_DEFAULT_TIMEOUT_MS: COMMAND_TIME_LIMIT_MS,
};

export const claude: AgentCli = {
  name: 'claude',
  title: 'Claude Code',
  wires: ['messages', 'vertex', 'bedrock'],
  efforts: ['low', 'medium', 'high', 'xhigh', 'max'],
  hasSubagents: true,
  selectsTools: true,
  programs: [CLAUDE],
  folder: FOLDER,
  kept: 'projects',
  files: (instructions) => Promise.resolve(files(instructions)),
  launch,
  read: readClaude,
};

function files({ agent, subagents, skills, plugins, conventions }: Instructions): Record<string, string> {
  const skillTool = skills.length + plugins.length > 0 ? ['Skill'] : [];
  const usual = [...WORKING_TOOLS, ...(plugins.length > 0 ? ['LSP'] : [])];
  const agentTool = subagents.length > 0 ? [`Agent(${subagents.map(({ name }) => name).join(', ')})`] : [];
  const personas = [
    { ...agent, name: MAIN_AGENT, tools: [...(agent.tools ?? usual), ...skillTool, ...agentTool] },
    ...subagents.map((each) => ({ ...each, tools: each.tools ?? [...usual, ...skillTool] })),
  ];
  return {
    ...Object.fromEntries(personas.map((persona, index) => [`agents/${index}.md`, agentFile(persona)])),
    ...(conventions && { 'CLAUDE.md': conventions }),
  };
}

function agentFile({ name, description, model, tools, prompt }: Persona): string {
  // Claude Code passes over an agent that has no description, and ends the header at the first `---`.
  const header = { name, description: description.replace(/-{3,}/g, '-') || name, model, tools };
  return `---\n${stringify(header)}---\n${prompt}\n`;
}

function launch(turn: Turn): Launch {
  const { model, effort, plugins, sessionId, resumes } = turn;
  return {
    argv: [
      `${GUEST.tools}/claude/claude`,
      ...['--print', '--verbose', '--output-format=stream-json', '--dangerously-skip-permissions'],
      // Without these, the repository's own settings run commands and can replace the agent.
      ...['--setting-sources=user', '--strict-mcp-config'],
      `--agent=${MAIN_AGENT}`,
      `--model=${model}`,
      ...(effort ? [`--effort=${effort}`] : []),
      ...plugins.map(({ name }) => `--plugin-dir=${GUEST_PLUGINS}/${name}`),
      `${resumes ? '--resume' : '--session-id'}=${sessionId}`,
    ],
    env: { ...SWITCHES, CLAUDE_CONFIG_DIR: FOLDER, ...providerVariables(turn) },
    settings: { name: 'settings.json', text: '{}' },
  };
}

function providerVariables({ wire, url, keyName }: Turn): Record<string, string> {
  // The proxy signs these requests, and puts in the real project and region.
  if (wire === 'vertex') {
    return {
      CLAUDE_CODE_USE_VERTEX: '1',
      CLAUDE_CODE_SKIP_VERTEX_AUTH: '1',
      ANTHROPIC_VERTEX_BASE_URL: `${url}/v1`,
      ANTHROPIC_VERTEX_PROJECT_ID: PLACEHOLDER_KEY,
      CLOUD_ML_REGION: 'global',
    };
  }
  if (wire === 'bedrock') {
    return {
      CLAUDE_CODE_USE_BEDROCK: '1',
      CLAUDE_CODE_SKIP_BEDROCK_AUTH: '1',
      ANTHROPIC_BEDROCK_BASE_URL: url,
      AWS_REGION: 'us-east-1',
    };
  }
  // A subscription token has its own name, so that Claude Code speaks as that kind of credential requires.
  const key = keyName === 'CLAUDE_CODE_OAUTH_TOKEN' ? keyName : 'ANTHROPIC_API_KEY';
  return { ANTHROPIC_BASE_URL: url, [key]: PLACEHOLDER_KEY };
}
