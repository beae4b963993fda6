// Generated from builtin/schemas/code-result.schema.json by `npm run generate`.
import type { ValidateFunction } from 'ajv';

/**
 * What the code agent says about its commits.
 */
export interface CodeResult {
  /**
   * The pull request's title. The default is the last commit's subject.
   */
  title?: string;
  /**
   * The pull request's description or, without commits, why nothing was changed.
   */
  pr_body?: string;
  /**
   * False if the issue should stay open after the merge. The default is true.
   */
  closes_issue?: boolean;
  /**
   * Only for an issue of the spec loop: why the work cannot go on.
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
  /**
   * The branch to merge into. It counts only where CODE_ALLOWED_TARGET_BRANCHES is set.
   */
  target_branch?: string;
}

export const validate: ValidateFunction<CodeResult>;
