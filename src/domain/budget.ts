import type { Metrics } from './outcome.js';

/** What one run may spend, and the setting that holds it to that. */
export type Cap = NonNullable<Metrics['cap']>;

export function dollars(usd: number): string {
  return usd > 0 && usd < 0.005 ? 'under $0.01' : `$${usd.toFixed(2)}`;
}

export function howToLift({ setting }: Pick<Cap, 'setting'>): string {
  return `A maintainer can raise \`${setting}\` in config.yaml.`;
}
