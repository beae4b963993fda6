import { pricedModels } from './prices.js';
import type { Provider, ProviderSettings } from './provider.js';
import { bedrock } from './providers/bedrock.js';
import { gateway } from './providers/gateway.js';
import { anthropic, google, openai, openrouter } from './providers/vendors.js';
import { vertex } from './providers/vertex.js';

const PROVIDERS = { anthropic, openai, google, openrouter, gateway, vertex, bedrock };
/** The others add models daily, or let their users name them. */
const LISTED_IN_FULL = new Set(['anthropic', 'openai', 'google']);

/** Every provider, in order of preference, as these settings leave it. */
export function providersOf(settings: ProviderSettings): Provider[] {
  return Object.entries(PROVIDERS).map(([name, define]) => {
    const { connect, ...provider } = define(settings);
    return {
      ...provider,
      name,
      models: LISTED_IN_FULL.has(name) ? pricedModels(name, settings.config.budget.prices) : undefined,
      endpoint: (wire) => ({ ...connect(wire), provider: name, wire }),
    };
  });
}
