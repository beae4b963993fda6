// Generated from schemas/evidence.schema.json by `npm run generate`.
import type { ValidateFunction } from 'ajv';

/**
 * What the tests prove about one commit.
 */
export interface Evidence {
  version: 1;
  sha: string;
  /**
   * A report that is not complete proves nothing.
   */
  complete: boolean;
  /**
   * The commit whose results were copied, when only the specification changed.
   */
  carried_from: string | null;
  /**
   * One row for each active ID.
   */
  requirements: {
    [k: string]: EvidenceRow;
  };
}
export interface EvidenceRow {
  status: "pass" | "fail" | "incomplete" | "untested";
  tests: EvidenceTest[];
}
export interface EvidenceTest {
  classname: string;
  name: string;
  result: "pass" | "fail" | "skipped" | "unexecuted";
}

export const validate: ValidateFunction<Evidence>;
