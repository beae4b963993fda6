import type { ProviderSettings } from '../provider.js';
import { required, storedKey, under, urlIn, variable, type Definition } from './settings.js';

const SETTING = 'GEMINI_API_KEY';

export function google({ environment }: ProviderSettings): Definition {
  const key = variable(environment, SETTING, 'GOOGLE_API_KEY');
  return {
    setting: SETTING,
    present: key !== undefined,
    listedInFull: true,
    usualModel: 'gemini-4-argon',
    wires: () => ['gemini'],
    connect: () => ({
      ...storedKey(required(key, SETTING), 'x-goog-api-key'),
      address: under(
        urlIn(environment, 'GOOGLE_GEMINI_BASE_URL', 'https://generativelanguage.googleapis.com'),
      ),
    }),
  };
}
