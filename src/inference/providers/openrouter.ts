import type { ProviderSettings } from '../provider.js';
import { required, storedKey, under, urlIn, variable, type Definition } from './settings.js';

const SETTING = 'OPENROUTER_API_KEY';

export function openrouter({ environment }: ProviderSettings): Definition {
  const key = variable(environment, SETTING);
  return {
    setting: SETTING,
    present: key !== undefined,
    shortNames: {
      opus: 'anthropic/claude-opus-5.6',
      sonnet: 'anthropic/claude-sonnet-5.6',
      haiku: 'anthropic/claude-haiku-5.5',
      fable: 'anthropic/claude-fable-5.2',
    },
    wires: (model) =>
      /^~?anthropic\//.test(model) ? ['messages', 'chat', 'responses'] : ['chat', 'responses'],
    connect: () => ({
      ...storedKey(required(key, SETTING)),
      address: under(urlIn(environment, 'OPENROUTER_BASE_URL', 'https://openrouter.ai/api/v1'), '/v1'),
    }),
  };
}
