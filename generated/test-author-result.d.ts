// Generated from builtin/schemas/test-author-result.schema.json by `npm run generate`.
import type { ValidateFunction } from 'ajv';

/**
 * What the test author says about its commits.
 */
export interface TestAuthorResult {
  summary?: string;
  /**
   * @maxItems 200
   */
  tests?: {
    file: string;
    name: string;
    req: string;
  }[];
  /**
   * Requirements that today's code satisfies.
   *
   * @maxItems 5
   */
  already_met?: {
    req: string;
    reason: string;
  }[];
  /**
   * Why the work cannot go on.
   */
  exit?: {
    kind: "too-big" | "spec-conflict" | "blocked";
    /**
     * The two in conflict.
     *
     * @minItems 2
     * @maxItems 2
     */
    ids?: string[];
    question?: string;
  };
}

export const validate: ValidateFunction<TestAuthorResult>;
