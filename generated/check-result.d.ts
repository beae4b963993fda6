// Generated from schemas/check-result.schema.json by `npm run generate`.
import type { ValidateFunction } from 'ajv';

/**
 * How the checks ended on one commit. It holds no text from the tests.
 */
export interface CheckResult {
  version: 1;
  sha: string;
  stage: "red-first" | "full";
  outcome: "green" | "red";
  /**
   * Null when green.
   */
  fault: "infra" | "gate" | "spec" | "tag" | "timeout" | "build" | "regression" | "missing" | "not-red" | "test" | null;
  /**
   * The IDs that the fault is about.
   */
  req: string[];
  /**
   * The IDs that red-first let through without a failing test, for the reviewer.
   */
  exceptions?: {
    already_met: string[];
    load_failure: string[];
  };
}

export const validate: ValidateFunction<CheckResult>;
