import { pricedModels } from './prices.js';
import type { Provider, ProviderSettings } from './provider.js';
import { anthropic } from './providers/anthropic.js';
import { bedrock } from './providers/bedrock.js';
import { gateway } from './providers/gateway.js';
import { google } from './providers/google.js';
import { openai } from './providers/openai.js';
import { openrouter } from './providers/openrouter.js';
import { vertex } from './providers/vertex.js';

const PROVIDERS = { anthropic, openai, google, openrouter, gateway, vertex, bedrock };

/** Every provider, in order of preference, as these settings leave it. */
export function providersOf(settings: ProviderSettings): Provider[] {
  return Object.entries(PROVIDERS).map(([name, define]) => {
    const { connect, listedInFull, ...provider } = define(settings);
    return {
      ...provider,
      name,
      models: listedInFull ? pricedModels(name, settings.config.budget.prices) : undefined,
      endpoint: (wire) => ({ ...connect(wire), provider: name, wire }),
    };
  });
}
