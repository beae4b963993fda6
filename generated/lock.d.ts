// Generated from schemas/lock.schema.json by `npm run generate`.
import type { ValidateFunction } from 'ajv';

/**
 * .fullsend/lock.yaml, which `fullsend lock` writes: the hash of everything that each agent fetches.
 */
export interface LockFile {
  /**
   * The version of this format.
   */
  version?: 1;
  /**
   * When it last changed.
   */
  generated_at?: string;
  /**
   * By agent. An agent that is listed fetches nothing but its dependencies.
   */
  harnesses?: {
    [k: string]: LockEntry;
  };
}
export interface LockEntry {
  /**
   * The agent's harness.
   */
  source?: string;
  /**
   * The hash of that file when it was locked.
   */
  sha256?: string;
  /**
   * When this entry last changed.
   */
  resolved_at?: string;
  /**
   * What the agent fetches.
   */
  dependencies?: LockDependency[];
}
export interface LockDependency {
  /**
   * The harness key that names it.
   */
  field?: string;
  /**
   * Its address, without a fragment.
   */
  url: string;
  /**
   * Its hash. For a script, that of the folder that holds it.
   */
  sha256: string;
  /**
   * What the hash is of.
   */
  type?: "file" | "directory";
  /**
   * A folder's files, so that a review shows which ones changed.
   */
  files?: {
    /**
     * Inside the folder.
     */
    path?: string;
    /**
     * Its hash.
     */
    sha256?: string;
  }[];
  /**
   * When it was fetched.
   */
  fetched_at?: string;
  /**
   * The skills that this skill depends on.
   */
  transitive_deps?: LockDependency[];
}

export const validate: ValidateFunction<LockFile>;
