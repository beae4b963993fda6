import { ModelAccess } from '../../src/inference/access.js';
import { providersOf } from '../../src/inference/providers.js';

export const BUDGET = { run: 10, issue: 40, day: 100, tokens: 10_000_000, prices: {} };
export const WARNING = 'The budget is running low.';

export function providerIn(name, environment, inference) {
  return providersOf({ environment, config: { inference, budget: BUDGET } }).find(
    (each) => each.name === name,
  );
}

/** What a sandbox's `network.model` takes. Unless `models` names some, any model passes. */
export function accessTo(endpoint, { usd = BUDGET.run, ...terms } = {}) {
  return ModelAccess.open(endpoint, {
    cap: { usd, setting: 'budget.run' },
    budget: BUDGET,
    models: { includes: () => true },
    warning: WARNING,
    secrets: [],
    ...terms,
  });
}

export function anthropicAt(url, key) {
  return accessTo(
    providerIn('anthropic', { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: key }).endpoint('messages'),
  );
}
