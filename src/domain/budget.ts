import type { Metrics } from './outcome.js';

/** What one run may spend, and the setting that holds it to that. */
export type Cap = NonNullable<Metrics['cap']>;

/** One run's entry in the ledger. */
export interface Spend {
  id: string;
  /** When the run started, as an ISO time. */
  at: string;
  usd: number;
  /** The login of whoever the run was for. */
  by: string;
  /** The run has not reported, and `usd` is its cap. */
  assumed?: boolean;
  /** How it ended and how long it took, where no status comment says so. */
  result?: string | undefined;
  seconds?: number | undefined;
}

export function dollars(usd: number): string {
  return usd > 0 && usd < 0.005 ? 'under $0.01' : `$${usd.toFixed(2)}`;
}

export function howToLift({ setting }: Pick<Cap, 'setting'>): string {
  return `A maintainer can raise \`${setting}\` in config.yaml.`;
}
