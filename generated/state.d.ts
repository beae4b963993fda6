// Generated from schemas/state.schema.json by `npm run generate`.
import type { ValidateFunction } from 'ajv';

/**
 * The ids of the latest outcomes published.
 */
export type Keys = string[];
/**
 * The keys of the latest hand-offs answered.
 */
export type Keys1 = string[];
/**
 * Digests of outcomes saved but not published.
 */
export type Keys2 = string[];

/**
 * What an agent remembers about one issue or pull request, as stored in a comment's state marker.
 */
export interface StoredState {
  published?: Keys;
  handoffs?: Keys1;
  unpublished?: Keys2;
  /**
   * The head that the last run worked on.
   */
  head?: string;
  rounds?: number;
  /**
   * What became of the runs of an agent with entity sources.
   */
  receipt?: {
    through: string;
    ids: string[];
    at: string;
    outcome: "success" | "failure" | "skipped" | "cancelled";
    failures: number;
    tried: string;
    polled: number;
    polled_at?: string;
    head_sha?: string;
    run_url?: string;
  };
  /**
   * The runs whose cost no status comment holds.
   */
  spend?: {
    id: string;
    at: string;
    usd: number;
    by: string;
    assumed?: boolean;
    result?: string;
    seconds?: number;
  }[];
  /**
   * The agent's own memory, which it validates when it reads it.
   */
  memory?: {
    [k: string]: unknown;
  };
}

export const validate: ValidateFunction<StoredState>;
