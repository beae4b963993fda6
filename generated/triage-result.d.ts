// Generated from builtin/schemas/triage-result.schema.json by `npm run generate`.
import type { ValidateFunction } from 'ajv';

export type Score = number;
export type Title = string;
export type Text = string;
/**
 * owner/name
 */
export type Repo = string;

/**
 * What the triage agent decided about one issue.
 */
export interface TriageResult {
  action:
    | "sufficient"
    | "insufficient"
    | "duplicate"
    | "in-progress"
    | "prerequisites"
    | "split"
    | "question"
    | "not-planned";
  /**
   * Kept in the outcome and never posted.
   */
  reasoning: string;
  comment: string;
  clarity_scores?: {
    symptom: Score;
    cause: Score;
    reproduction: Score;
    impact: Score;
    overall: Score;
  };
  triage_summary?: TriageSummary;
  /**
   * Only in the spec loop: how the issue bears on the requirements.
   */
  spec?: {
    /**
     * @maxItems 50
     */
    requirements: string[];
    changes_spec: boolean;
    size?: "S" | "M" | "L";
  };
  duplicate_of?: number;
  /**
   * @minItems 1
   * @maxItems 20
   */
  pull_requests?: {
    url: string;
  }[];
  prerequisites?: {
    /**
     * @maxItems 20
     */
    existing: {
      url: string;
    }[];
    /**
     * @maxItems 5
     */
    create: {
      repo: Repo;
      title: Title;
      body: Text;
    }[];
  };
  /**
   * @minItems 2
   * @maxItems 10
   */
  sub_issues?: {
    title: Title;
    body: Text;
    repo?: Repo;
  }[];
  label_actions?: LabelActions;
}
export interface TriageSummary {
  title: Title;
  severity: "critical" | "high" | "medium" | "low";
  category: "bug" | "performance" | "security" | "documentation" | "feature" | "other";
  problem: Text;
  root_cause_hypothesis: Text;
  /**
   * @minItems 1
   * @maxItems 50
   */
  reproduction_steps: Text[];
  impact: Text;
  recommended_fix: Text;
  proposed_test_case: Text;
  environment?: string;
  requires_workflow_changes?: boolean;
}
export interface LabelActions {
  reason: string;
  /**
   * @minItems 1
   * @maxItems 20
   */
  actions: {
    action: "add" | "remove";
    label: string;
  }[];
}

export const validate: ValidateFunction<TriageResult>;
