// Generated from builtin/schemas/conflict-check-result.schema.json by `npm run generate`.
import type { ValidateFunction } from 'ajv';

/**
 * Where proposed requirements meet the rest of the specification.
 */
export interface ConflictCheckResult {
  /**
   * @maxItems 50
   */
  findings: {
    kind: "replaced" | "contradicts" | "duplicate" | "decision_missing";
    /**
     * @minItems 1
     * @maxItems 20
     */
    ids: string[];
    /**
     * The other pull request.
     */
    pr?: number;
    explanation: string;
  }[];
}

export const validate: ValidateFunction<ConflictCheckResult>;
