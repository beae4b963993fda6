import type { ProviderSettings, ShortNames } from '../provider.js';
import { required, storedKey, under, urlIn, variable, type Definition } from './settings.js';

const SETTING = 'ANTHROPIC_API_KEY';

export const CLAUDE: ShortNames = {
  opus: 'claude-opus-5-6',
  sonnet: 'claude-sonnet-5-6',
  haiku: 'claude-haiku-5-5',
  fable: 'claude-fable-5-2',
};

export function anthropic({ environment }: ProviderSettings): Definition {
  const key = variable(environment, SETTING, 'CLAUDE_CODE_OAUTH_TOKEN', 'ANTHROPIC_AUTH_TOKEN');
  return {
    setting: SETTING,
    present: key !== undefined,
    listedInFull: true,
    shortNames: CLAUDE,
    wires: () => ['messages'],
    connect: () => ({
      ...storedKey(required(key, SETTING), key?.name === SETTING ? 'x-api-key' : undefined),
      billing: { stopsOnHangUp: true },
      address: under(urlIn(environment, 'ANTHROPIC_BASE_URL', 'https://api.anthropic.com')),
    }),
  };
}
