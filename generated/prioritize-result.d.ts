// Generated from builtin/schemas/prioritize-result.schema.json by `npm run generate`.
import type { ValidateFunction } from 'ajv';

export type Scale = number;
export type Reason = string;

/**
 * The four RICE factors of one issue. The host computes the score.
 */
export interface PrioritizeResult {
  reach: Scale;
  impact: Scale;
  confidence: number;
  effort: Scale;
  reasoning: {
    reach: Reason;
    impact: Reason;
    confidence: Reason;
    effort: Reason;
  };
}

export const validate: ValidateFunction<PrioritizeResult>;
