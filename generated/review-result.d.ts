// Generated from builtin/schemas/review-result.schema.json by `npm run generate`.
import type { ValidateFunction } from 'ajv';

/**
 * What the review agent concluded. The host locates the findings, settles the verdict and writes the comment.
 */
export type ReviewResult = {
  action: "approve" | "request-changes" | "comment" | "reject" | "failure";
  /**
   * The overall judgement, without the findings.
   */
  summary?: string;
  /**
   * @maxItems 50
   */
  findings?: ReportedFinding[];
  /**
   * Only in the spec loop: the test author's files whose later changes are accepted.
   *
   * @maxItems 200
   */
  approved_test_changes?: string[];
  reason?: "tool-failure" | "missing-context" | "ambiguous-findings" | "token-limit" | "time-budget";
  risk_assessment?: RiskAssessment;
  label_actions?: {
    reason: string;
    /**
     * @minItems 1
     * @maxItems 20
     */
    actions: {
      action: "add" | "remove";
      label: string;
    }[];
  };
  /**
   * Stands in for the summary when there is neither a summary nor a finding.
   */
  body?: string;
  /**
   * Not used: the host knows the pull request.
   */
  pr_number?: number;
  /**
   * Not used: the host knows the repository.
   */
  repo?: string;
  /**
   * Not used: the host knows the commit.
   */
  head_sha?: string;
};
/**
 * @maxItems 20
 */
export type Signals = {
  dimension: string;
  value: string | number | boolean;
}[];

export interface ReportedFinding {
  /**
   * The id of the earlier finding that this one repeats.
   */
  id?: string;
  severity: "info" | "low" | "medium" | "high" | "critical";
  category: string;
  title?: string;
  file: string;
  line?: number;
  /**
   * Consecutive lines from the file or from its removed lines. For a changed file as a whole, its path.
   */
  quote: string;
  description: string;
  remediation?: string;
  /**
   * Only in the spec loop: who can mend it.
   */
  route?: "patch" | "bad_plan" | "intent_gap";
  /**
   * Not used.
   */
  actionable?: boolean;
}
export interface RiskAssessment {
  score: number;
  rationale: string;
  /**
   * Not used: the level follows from the score.
   */
  level?: "low" | "moderate" | "elevated" | "high" | "critical";
  tier1_signals?: Signals;
  tier2_signals?: Signals;
  tier3_signals?: Signals;
}

export const validate: ValidateFunction<ReviewResult>;
