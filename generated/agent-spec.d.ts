// Generated from schemas/agent-spec.schema.json by `npm run generate`.
import type { ValidateFunction } from 'ajv';

/**
 * The file of `fullsend agent new --file`. Each key stands for the flag of that name.
 */
export interface AgentSpec {
  version?: "1";
  name?: string;
  role?: string;
  description?: string;
  on?: string;
  trigger?: string;
  runtime?: string;
  model?: string;
  effort?: string;
  slug?: string;
  image?: string;
  timeout_minutes?: number;
  validation_loop?: boolean;
}

export const validate: ValidateFunction<AgentSpec>;
