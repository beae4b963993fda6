// Generated from schemas/provider.schema.json by `npm run generate`.
import type { ValidateFunction } from 'ajv';

/**
 * Credentials that the proxy adds at the endpoints of a profile.
 */
export interface ProviderFile {
  /**
   * Of providers with one name, the last wins.
   */
  name: string;
  /**
   * The `id` of a profile.
   */
  type: string;
  /**
   * Variables that hold a placeholder in the sandbox, each with its real value, such as `${JIRA_TOKEN}`.
   */
  credentials?: {
    [k: string]: string;
  };
  /**
   * Settings for an OpenShell gateway. They have no effect.
   */
  config?: {
    [k: string]: string;
  };
}

export const validate: ValidateFunction<ProviderFile>;
