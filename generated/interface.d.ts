// Generated from schemas/interface.schema.json by `npm run generate`.
import type { ValidateFunction } from 'ajv';

/**
 * Something that requirements apply to, in spec/interfaces/NAME.yaml.
 */
export interface InterfaceFile {
  /**
   * The file's name.
   */
  name: string;
  /**
   * Such as `http`, `cli` or `library`.
   */
  kind: string;
  /**
   * What it is, and who uses it.
   */
  description: string;
}

export const validate: ValidateFunction<InterfaceFile>;
