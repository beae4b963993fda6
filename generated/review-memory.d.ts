// Generated from schemas/review-memory.schema.json by `npm run generate`.
import type { ValidateFunction } from 'ajv';

/**
 * The last published review, as kept in the state marker of the review comment.
 */
export interface ReviewMemory {
  version: 1;
  /**
   * The id of the outcome that it came from.
   */
  outcome: string;
  head: string;
  /**
   * A digest of the change that a clean rebase leaves as it is.
   */
  patch: string;
  verdict: "approve" | "request-changes" | "comment" | "reject";
  /**
   * The pull request was a draft.
   */
  draft?: boolean;
  summary?: string;
  /**
   * What the comment said about dropped findings and a changed verdict.
   */
  caveats?: string[];
  /**
   * Most severe first. Long texts are shortened to fit the marker.
   */
  findings: Finding[];
}
export interface Finding {
  id: string;
  severity: "info" | "low" | "medium" | "high" | "critical";
  category: string;
  title?: string;
  file: string;
  /**
   * Absent for a finding about a whole file.
   */
  line?: number;
  /**
   * `base` for a removed line, whose number is in the old file.
   */
  side?: "head" | "base";
  quote: string;
  description: string;
  remediation?: string;
}

export const validate: ValidateFunction<ReviewMemory>;
