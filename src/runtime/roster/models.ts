import { nearest } from '../../config/nearest.js';
import { SHORT_NAMES, type Provider } from '../../inference/provider.js';
import { oneOf } from './settings.js';

export const USUAL_NAME = 'opus';

export interface Offer {
  provider: Provider;
  /** As the provider knows the model. */
  id: string;
}

export function isShortName(name: string): boolean {
  return shortNameOf(name) !== undefined;
}

function shortNameOf(name: string) {
  return SHORT_NAMES.find((short) => short === name.toLowerCase());
}

/** The providers that can serve a short name, a bare id or a `provider/id`. Those that are known to have it come first. */
export function offersOf(name: string, providers: Provider[]): Offer[] {
  const { named, model } = split(name, providers);
  const candidates = named ? [named] : providers;
  const short = shortNameOf(model);
  if (short) {
    return candidates.flatMap((provider) => {
      const id = provider.shortNames?.[short];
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
    const id = provider.usualModel;
    return id ? { provider, id } : [];
  });
}

/** The remedy for a name that no provider offers. */
export function modelChoices(name: string, providers: Provider[]): string {
  const { named, model } = split(name, providers);
  const usable = named ? [named] : providers.filter(({ present }) => present);
  const ids = usable.flatMap(({ models = [] }) => models);
  const meant = nearest(model, [...SHORT_NAMES, ...ids]);
  const lists = usable.flatMap(({ name, models }) => (models ? `${name} has ${models.join(', ')}.` : []));
  return [
    ...(meant && meant !== model ? [`Did you mean ${meant}?`] : []),
    `Write ${SHORT_NAMES.join(', ')} or provider/id, where the provider is ${oneOf(providers.map(({ name }) => name))}.`,
    ...lists,
    'A newer model can be used once `budget.prices` has it.',
  ].join(' ');
}

/** Only the first slash separates, and only after a provider's name: ids have slashes too. */
function split(name: string, providers: Provider[]): { named?: Provider; model: string } {
  const [first = '', ...rest] = name.split('/');
  const wanted = first.toLowerCase();
  const named = rest.length > 0 && providers.find((each) => [each.name, each.otherName].includes(wanted));
  return named ? { named, model: rest.join('/') } : { model: name };
}
