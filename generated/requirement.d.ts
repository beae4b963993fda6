// Generated from schemas/requirement.schema.json by `npm run generate`.
import type { ValidateFunction } from 'ajv';

/**
 * One requirement, in spec/requirements/ID.yaml.
 */
export interface RequirementFile {
  /**
   * The file's name. It is never used again.
   */
  id: string;
  /**
   * The EARS pattern that the text follows.
   */
  type: "ubiquitous" | "event-driven" | "state-driven" | "unwanted-behavior" | "optional-feature" | "complex";
  /**
   * The one normative sentence. It never changes once merged.
   */
  text: string;
  /**
   * At least one interface or scope.
   */
  applies_to: {
    /**
     * Names from spec/interfaces/.
     */
    interfaces?: string[];
    /**
     * Free names for areas of the product.
     */
    scopes?: string[];
  };
  /**
   * Links to other requirements.
   */
  relationships?: {
    type: "depends-on" | "supersedes" | "related-to";
    target: string;
  }[];
  /**
   * A retired requirement stays in the folder for good.
   */
  status: "active" | "retired";
  /**
   * The issues that asked for it.
   */
  sources?: string[];
}

export const validate: ValidateFunction<RequirementFile>;
