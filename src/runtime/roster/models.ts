import { nearest } from '../../config/nearest.js';
import type { Provider } from '../../inference/provider.js';
import { oneOf } from './settings.js';

// The ids are from the catalogue in @earendil-works/pi-ai 1.11.0.
const CLAUDE = {
  opus: 'claude-opus-5-6',
  sonnet: 'claude-sonnet-5-6',
  haiku: 'claude-haiku-5-5',
  fable: 'claude-fable-5-2',
};
const SHORT_NAMES: Partial<Record<string, Record<string, string>>> = {
  anthropic: CLAUDE,
  gateway: CLAUDE,
  openrouter: {
    opus: 'anthropic/claude-opus-5.6',
    sonnet: 'anthropic/claude-sonnet-5.6',
    haiku: 'anthropic/claude-haiku-5.5',
    fable: 'anthropic/claude-fable-5.2',
  },
  vertex: {
    opus: 'claude-opus-5-5',
    sonnet: 'claude-sonnet-5-5',
    haiku: 'claude-haiku-5-5',
    fable: 'claude-fable-5-1',
  },
  bedrock: {
    opus: 'global.anthropic.claude-opus-5-5',
    sonnet: 'global.anthropic.claude-sonnet-5-5',
    haiku: 'global.anthropic.claude-haiku-5-5',
    fable: 'global.anthropic.claude-fable-5-2',
  },
};
/** For the providers that have no `opus`. */
const USUAL_MODELS: Partial<Record<string, string>> = { openai: 'gpt-6.2-sol', google: 'gemini-4-argon' };
const OTHER_SPELLINGS = new Map([
  ['anthropic-vertex', 'vertex'],
  ['amazon-bedrock', 'bedrock'],
]);

export const USUAL_NAME = 'opus';

export interface Offer {
  provider: Provider;
  /** As the provider knows the model. */
  id: string;
}

export function isShortName(name: string): boolean {
  return Object.hasOwn(CLAUDE, name.toLowerCase());
}

/** The providers that can serve a short name, a bare id or a `provider/id`. Those that are known to have it come first. */
export function offersOf(name: string, providers: Provider[]): Offer[] {
  const { named, model } = split(name, providers);
  const candidates = named ? [named] : providers;
  if (isShortName(model)) {
    return candidates.flatMap((provider) => {
      const id = SHORT_NAMES[provider.name]?.[model.toLowerCase()];
      return id ? { provider, id } : [];
    });
  }
  return [
    ...candidates.filter(({ models }) => models?.includes(model)),
    ...candidates.filter(({ models, present }) => !models && (present || named)),
  ].flatMap((provider) => (model ? { provider, id: model } : []));
}

/** Those that the catalogue marks as not reasoning. */
export function ignoresEffort(id: string): boolean {
  return /^(openai\/)?gpt-4/.test(id);
}

/** What the providers without Claude offer to an agent that names no model. */
export function usualOffers(providers: Provider[]): Offer[] {
  return providers.flatMap((provider) => {
    const id = USUAL_MODELS[provider.name];
    return id ? { provider, id } : [];
  });
}

/** The remedy for a name that no provider offers. */
export function modelChoices(name: string, providers: Provider[]): string {
  const { named, model } = split(name, providers);
  const usable = named ? [named] : providers.filter(({ present }) => present);
  const ids = usable.flatMap(({ models = [] }) => models);
  const meant = nearest(model, [...Object.keys(CLAUDE), ...ids]);
  const lists = usable.flatMap(({ name, models }) => (models ? `${name} has ${models.join(', ')}.` : []));
  return [
    ...(meant && meant !== model ? [`Did you mean ${meant}?`] : []),
    `Write ${Object.keys(CLAUDE).join(', ')} or provider/id, where the provider is ${oneOf(providers.map(({ name }) => name))}.`,
    ...lists,
    'A newer model can be used once `budget.prices` has it.',
  ].join(' ');
}

/** Only the first slash separates, and only after a provider's name: ids have slashes too. */
function split(name: string, providers: Provider[]): { named?: Provider; model: string } {
  const [first = '', ...rest] = name.split('/');
  const wanted = OTHER_SPELLINGS.get(first.toLowerCase()) ?? first.toLowerCase();
  const named = rest.length > 0 && providers.find((provider) => provider.name === wanted);
  return named ? { named, model: rest.join('/') } : { model: name };
}
