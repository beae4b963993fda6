// Generated from schemas/posted-review.schema.json by `npm run generate`.
import type { ValidateFunction } from 'ajv';

/**
 * What `fullsend post-review` reads. Other keys are passed over.
 */
export interface PostedReview {
  action?: "approve" | "request-changes" | "comment" | "reject" | "failure";
  body?: string;
  head_sha?: string;
  /**
   * Why the action is failure.
   */
  reason?: string;
  findings?: PostedFinding[];
}
export interface PostedFinding {
  severity?: string;
  category?: string;
  file?: string;
  line?: number;
  description: string;
  remediation?: string;
}

export const validate: ValidateFunction<PostedReview>;
