import { GUEST } from '../../domain/guest-paths.js';
import type { WireName } from '../../inference/provider.js';
import { GUEST_PLUGINS, PLACEHOLDER_KEY, type AgentCli, type Launch, type Turn } from '../cli/agent-cli.js';
import { NODE, RIPGREP } from '../cli/pins.js';
import { isOurTool } from '../tools.js';
import { JITI, PI } from './pins.js';
import { readPi } from './stream.js';

const FOLDER = `${GUEST.root}/pi-config`;

const APIS: Partial<Record<WireName, { api: string; path: string }>> = {
  messages: { api: 'anthropic-messages', path: '' },
  responses: { api: 'openai-responses', path: '/v1' },
  chat: { api: 'openai-completions', path: '/v1' },
  gemini: { api: 'google-generative-ai', path: '/v1beta' },
};
/** pi knows these providers' models, with their limits and levels of thinking. */
const CATALOGUED = ['anthropic', 'openai', 'google', 'openrouter'];
/** Resizing needs a package that is not installed. */
const SETTINGS = { cacheWarming: 'off', images: { autoResize: false } };

export const pi: AgentCli = {
  name: 'pi',
  title: 'pi',
  wires: ['chat', 'messages', 'responses', 'gemini'],
  efforts: ['off', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'],
  hasSubagents: false,
  selectsTools: true,
  programs: [PI, JITI, NODE, RIPGREP],
  folder: FOLDER,
  kept: 'sessions',
  files: async ({ agent }, { fullPrompt }) => ({
    'prompt.md': await fullPrompt(agent),
    'settings.json': JSON.stringify(SETTINGS),
  }),
  launch,
  read: readPi,
};

function launch(turn: Turn): Launch {
  const { agent, provider, model, effort, plugins, sessionId } = turn;
  return {
    argv: [
      ...[`${GUEST.tools}/node/bin/node`, `${GUEST.tools}/pi/dist/bundle/cli.js`, '--mode', 'json'],
      // Nothing is taken from the repository: not even where sessions are kept.
      ...['--no-approve', '--no-extensions', '--no-skills', '--no-prompt-templates', '--no-themes'],
      ...['--no-context-files', '--session-dir', `${FOLDER}/sessions`, '--session-id', sessionId],
      ...['--system-prompt', `${FOLDER}/prompt.md`, '--provider', provider, '--model', model],
      ...(effort ? ['--thinking', effort] : []),
      ...(agent.tools ? ['--tools', agent.tools.map(piTool).join()] : []),
      ...plugins.flatMap(({ name, args = [] }) => ['--extension', `${GUEST_PLUGINS}/${name}`, ...args]),
    ],
    env: { PI_CODING_AGENT_DIR: FOLDER, PI_OFFLINE: '1', PI_TELEMETRY: '0' },
    settings: { name: 'models.json', text: JSON.stringify({ providers: { [provider]: providerOf(turn) } }) },
  };
}

function providerOf({ provider, wire, url, model, effort }: Turn): object {
  const { api, path = '' } = APIS[wire] ?? {};
  const address = { api, baseUrl: url + path };
  const models = [{ ...address, id: model, reasoning: effort !== undefined }];
  return { ...address, apiKey: PLACEHOLDER_KEY, ...(!CATALOGUED.includes(provider) && { models }) };
}

/** Its `find` would download a program, so files are found with `ls` and `grep`. */
function piTool(name: string): string {
  if (name === 'Glob') return 'ls';
  return isOurTool(name) ? name.toLowerCase() : name;
}
