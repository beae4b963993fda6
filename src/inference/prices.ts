import type { OwnPrices } from '#generated/config';
import { PRICES } from '#generated/prices';
import type { Usage } from './wires/wire.js';

type Price = (typeof PRICES)['anthropic'][string];

const CATALOGUE = new Map(Object.entries(PRICES));
const MAKERS = ['anthropic', 'openai', 'google'];
/** What the clouds put around a maker's id: a region and vendor before it, a date or version after it. */
const DECORATION = /^.*anthropic[./]|([-@]\d{8})?(-v\d+(:\d+)?)?$/g;

export function pricedModels(provider: string, own: OwnPrices): string[] {
  const added = Object.keys(own).filter((name) => name.startsWith(`${provider}/`));
  const ids = added.map((name) => name.slice(provider.length + 1));
  return [...new Set([...Object.keys(CATALOGUE.get(provider) ?? {}), ...ids])];
}

/** The user's own price, else the provider's, else what the model's maker asks. */
export function priceOf(provider: string, model: string, own: OwnPrices): Price | undefined {
  const set = own[`${provider}/${model}`];
  if (set) return [[0, set.input, set.output, set.cache_read ?? set.input, set.cache_write ?? set.input]];
  const plain = model.replace(DECORATION, '');
  return listed(provider, model) ?? MAKERS.map((maker) => listed(maker, plain)).find(Boolean);
}

function listed(provider: string, model: string): Price | undefined {
  const prices = CATALOGUE.get(provider) ?? {};
  return Object.hasOwn(prices, model) ? prices[model] : undefined;
}

export function inputTokens({ input, cacheRead, cacheWrite }: Usage): number {
  return input + cacheRead + cacheWrite;
}

export function costOf(usage: Usage, price: Price): number {
  const tier = price.findLast(([above]) => inputTokens(usage) > above) ?? price[0];
  const [, input = 0, output = 0, cacheRead = 0, cacheWrite = 0] = tier ?? [];
  const { longCacheWrite = 0 } = usage;
  const perMillion =
    usage.input * input +
    usage.output * output +
    usage.cacheRead * cacheRead +
    (usage.cacheWrite - longCacheWrite) * cacheWrite +
    longCacheWrite * 2 * input;
  return perMillion / 1e6;
}
