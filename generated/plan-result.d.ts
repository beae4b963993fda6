// Generated from builtin/schemas/plan-result.schema.json by `npm run generate`.
import type { ValidateFunction } from 'ajv';

/**
 * How the plan agent cut a source issue's requirements.
 */
export interface PlanResult {
  /**
   * @minItems 1
   * @maxItems 50
   */
  issues: {
    key: string;
    title: string;
    /**
     * @minItems 1
     * @maxItems 5
     */
    requirements: string[];
    /**
     * @minItems 1
     * @maxItems 30
     */
    paths: string[];
    /**
     * Keys of this plan, or issue numbers.
     *
     * @maxItems 50
     */
    depends_on?: (string | number)[];
    order: number;
    why: string;
  }[];
}

export const validate: ValidateFunction<PlanResult>;
