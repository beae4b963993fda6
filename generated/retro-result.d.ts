// Generated from builtin/schemas/retro-result.schema.json by `npm run generate`.
import type { ValidateFunction } from 'ajv';

export type Section = string;

/**
 * What the retro agent learned, and the issues it proposes.
 */
export interface RetroResult {
  summary: string;
  /**
   * @maxItems 3
   */
  proposals: Proposal[];
}
export interface Proposal {
  /**
   * owner/name
   */
  target_repo: string;
  title: string;
  what_happened: Section;
  what_could_go_better: Section;
  proposed_change: Section;
  validation_criteria: Section;
}

export const validate: ValidateFunction<RetroResult>;
