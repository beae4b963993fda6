// Generated from schemas/custom-memory.schema.json by `npm run generate`.
import type { ValidateFunction } from 'ajv';

/**
 * What an agent with post_script: builtin:effects keeps in its state.
 */
export interface CustomMemory {
  version: 1;
  /**
   * The branch that it last pushed.
   */
  branch?: string;
  /**
   * What its last run handed to another agent.
   */
  parcel?: {
    outcome: string;
    note: string;
    /**
     * The rest of that run's result.
     */
    result: {
      [k: string]: unknown;
    };
    files: {
      [k: string]: string;
    };
  };
}

export const validate: ValidateFunction<CustomMemory>;
