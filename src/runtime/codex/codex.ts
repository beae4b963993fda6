import { GUEST } from '../../domain/guest-paths.js';
import { PLAIN_DOLLAR } from '../../inference/wires/openai.js';
import { PLACEHOLDER_KEY, type AgentCli, type Launch, type Turn } from '../cli/agent-cli.js';
import { CODEX } from './pins.js';
import { readCodex } from './stream.js';

const FOLDER = `${GUEST.root}/codex-config`;
const TARGET = `${process.arch === 'arm64' ? 'aarch64' : 'x86_64'}-unknown-linux-musl`;

const SETTINGS = {
  model_provider: 'fullsend',
  model_instructions_file: `${FOLDER}/prompt.md`,
  // The agent gets the skills and instructions that its harness gives it, and no others.
  project_doc_max_bytes: 0,
  'skills.include_instructions': false,
  'skills.bundled.enabled': false,
  'agents.enabled': false,
  // A login shell would put the system's PATH in place of the sandbox's.
  allow_login_shell: false,
  'features.shell_snapshot': false,
  'features.goals': false,
  'features.sleep_tool': false,
  // These need the web.
  web_search: 'disabled',
  check_for_update_on_startup: false,
  'analytics.enabled': false,
  'feedback.enabled': false,
  'features.plugins': false,
  'features.apps': false,
  'features.image_generation': false,
  // The proxy has to read each request, and a provider that is down has to end the run.
  'features.enable_request_compression': false,
  'features.unbounded_connection_retries': false,
  'model_providers.fullsend.name': 'fullsend',
  'model_providers.fullsend.wire_api': 'responses',
  'model_providers.fullsend.env_key': 'CODEX_API_KEY',
};

export const codex: AgentCli = {
  name: 'codex',
  title: 'Codex',
  wires: ['responses'],
  efforts: ['low', 'medium', 'high', 'xhigh', 'max'],
  hasSubagents: false,
  selectsTools: false,
  programs: [CODEX],
  folder: FOLDER,
  kept: 'sessions',
  files: async ({ agent }, { fullPrompt }) => ({ 'prompt.md': await fullPrompt(agent) }),
  escape: (message) => message.replaceAll('$', () => PLAIN_DOLLAR),
  launch,
  read: readCodex,
};

function launch({ model, effort, url, cwd, sessionId, resumes }: Turn): Launch {
  const settings = {
    ...SETTINGS,
    model,
    ...(effort && { model_reasoning_effort: effort }),
    'model_providers.fullsend.base_url': `${url}/v1`,
    [`projects.${JSON.stringify(cwd)}.trust_level`]: 'untrusted',
  };
  // These values are written the same way in TOML as in JSON.
  const lines = Object.entries(settings).map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`);
  return {
    argv: [
      ...[`${GUEST.tools}/codex/vendor/${TARGET}/bin/codex`, 'exec', '--json', '--strict-config'],
      ...['--skip-git-repo-check', '--dangerously-bypass-approvals-and-sandbox'],
      ...(resumes ? ['resume', sessionId] : []),
      '-',
    ],
    env: { CODEX_HOME: FOLDER, CODEX_API_KEY: PLACEHOLDER_KEY },
    settings: { name: 'config.toml', text: lines.join('') },
  };
}
