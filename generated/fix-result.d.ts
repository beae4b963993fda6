// Generated from builtin/schemas/fix-result.schema.json by `npm run generate`.
import type { ValidateFunction } from 'ajv';

/**
 * The fix agent's answers to the feedback on a pull request.
 */
export interface FixResult {
  summary: string;
  /**
   * @maxItems 500
   */
  actions: Answer[];
  /**
   * Choices that a maintainer may want to overrule.
   *
   * @maxItems 20
   */
  decision_points?: {
    description: string;
    rationale: string;
    /**
     * @maxItems 20
     */
    alternatives?: string[];
  }[];
  /**
   * How this round's approach differs from the earlier ones.
   */
  strategy_change?: string | null;
  /**
   * Ignored: the host knows it.
   */
  pr_number?: number;
  /**
   * Ignored: the host knows it.
   */
  trigger_source?: "bot" | "human";
  /**
   * Ignored: the host counts rounds.
   */
  iteration?: number;
  /**
   * Ignored: the host reports what it ran.
   */
  tests_passed?: boolean;
  /**
   * Ignored: the commits say.
   */
  files_changed?: string[];
}
export interface Answer {
  type: "fix" | "disagree";
  /**
   * The id of a point in feedback.md.
   */
  finding: string;
  /**
   * For a fix: what changed.
   */
  description?: string;
  /**
   * For a disagreement: why.
   */
  reason?: string;
  path?: string;
}

export const validate: ValidateFunction<FixResult>;
