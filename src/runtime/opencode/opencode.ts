import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { GUEST } from '../../domain/guest-paths.js';
import type { WireName } from '../../inference/provider.js';
import {
  COMMAND_TIME_LIMIT_MS,
  GUEST_AGENT,
  MAIN_AGENT,
  PLACEHOLDER_KEY,
  type AgentCli,
  type FileHelpers,
  type Launch,
  type Turn,
} from '../cli/agent-cli.js';
import { RIPGREP } from '../cli/pins.js';
import type { Instructions, Persona } from '../runtime.js';
import { WORKING_TOOLS } from '../tools.js';
import { OPENCODE } from './pins.js';
import { readOpenCode } from './stream.js';

const FOLDER = `${GUEST.home}/.config/opencode`;

const SDKS: Partial<Record<WireName, { npm: string; path: string }>> = {
  messages: { npm: '@ai-sdk/anthropic', path: '/v1' },
  responses: { npm: '@ai-sdk/openai', path: '/v1' },
  chat: { npm: '@ai-sdk/openai-compatible', path: '/v1' },
  gemini: { npm: '@ai-sdk/google', path: '/v1beta' },
};
const DISABLED =
  'AUTOUPDATE MODELS_FETCH LSP_DOWNLOAD DEFAULT_PLUGINS PROJECT_CONFIG CLAUDE_CODE EXTERNAL_SKILLS';

export const opencode: AgentCli = {
  name: 'opencode',
  title: 'OpenCode',
  wires: ['chat', 'messages', 'responses', 'gemini'],
  efforts: ['low', 'medium', 'high', 'xhigh', 'max'],
  hasSubagents: true,
  selectsTools: true,
  programs: [OPENCODE, RIPGREP],
  folder: FOLDER,
  kept: 'sessions',
  files,
  launch,
  read: readOpenCode,
};

async function files(
  { agent, subagents }: Instructions,
  helpers: FileHelpers,
): Promise<Record<string, string>> {
  const prompts = await Promise.all([agent, ...subagents].map(helpers.fullPrompt));
  return {
    ...Object.fromEntries(prompts.map((prompt, index) => [`prompts/${index}.md`, prompt])),
    'checkout.js': await readFile(join(helpers.builtinDir, 'runtimes/opencode-checkout.js'), 'utf8'),
    '.gitignore': '',
  };
}

function launch(turn: Turn): Launch {
  const { provider, model, effort, cwd, sessionId, resumes } = turn;
  return {
    argv: [
      // It installs packages in a folder that it can write to. And whatever its flags say, it runs the plugins
      // of the directory that it starts in, so it starts elsewhere and our own plugin leads it to the checkout.
      ...['sh', '-ec', `chmod a-w ${FOLDER}; cd ${GUEST_AGENT}/prompts; exec "$@"`, 'opencode'],
      ...[`${GUEST.tools}/opencode/bin/opencode`, 'run', '--format=json', `--title=${MAIN_AGENT}`],
      ...[`--agent=${MAIN_AGENT}`, `--model=${provider}/${model}`],
      ...(effort ? [`--variant=${effort}`] : []),
      ...(resumes ? [`--session=${sessionId}`] : []),
    ],
    env: {
      ...Object.fromEntries(DISABLED.split(' ').map((name) => [`OPENCODE_DISABLE_${name}`, '1'])),
      OPENCODE_EXPERIMENTAL_BASH_DEFAULT_TIMEOUT_MS: COMMAND_TIME_LIMIT_MS,
      // Keeps out `~/.opencode` and saved sign-ins, both of which can bring settings.
      OPENCODE_TEST_HOME: GUEST_AGENT,
      OPENCODE_AUTH_CONTENT: '{}',
      OPENCODE_DB: `${FOLDER}/sessions/opencode.db`,
      FULLSEND_TARGET_REPO_DIR: cwd,
    },
    settings: { name: 'opencode.json', text: JSON.stringify(settingsOf(turn)) },
  };
}

function settingsOf({ agent, subagents, provider, wire, url, model, effort }: Turn): object {
  const { npm, path = '' } = SDKS[wire] ?? {};
  const ids = [model, ...subagents.map((each) => each.model ?? model)];
  const models = Object.fromEntries(ids.map((id) => [id, effort ? { reasoning: true } : {}]));
  const entry = (persona: Persona, index: number, task?: object) => ({
    description: persona.description.replaceAll('{', '('),
    mode: task ? 'primary' : 'subagent',
    model: `${provider}/${persona.model ?? model}`,
    prompt: `{file:./prompts/${index}.md}`,
    permission: {
      '*': 'deny',
      ...allowing([...toolsOf(persona), 'external_directory', 'doom_loop']),
      ...task,
    },
  });
  const task = subagents.length > 0 ? { task: allowing(subagents.map(({ name }) => name)) } : {};
  return {
    $schema: 'https://opencode.ai/config.json',
    snapshot: false,
    share: 'disabled',
    plugin: ['./checkout.js'],
    enabled_providers: [provider],
    provider: { [provider]: { npm, models, options: { baseURL: url + path, apiKey: PLACEHOLDER_KEY } } },
    agent: {
      ...Object.fromEntries(subagents.map((each, index) => [each.name, entry(each, index + 1)])),
      [MAIN_AGENT]: entry(agent, 0, task),
    },
  };
}

/** One permission covers both of its ways to change a file. */
function toolsOf({ tools = WORKING_TOOLS }: Persona): string[] {
  return tools.map((name) => (name === 'Write' ? 'edit' : name.toLowerCase()));
}

function allowing(names: string[]): Record<string, string> {
  return Object.fromEntries(names.map((name) => [name, 'allow']));
}
