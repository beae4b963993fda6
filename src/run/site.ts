import type { Harness } from '../config/harness.js';
import type { RunRequest } from '../domain/request.js';
import type { Forges } from '../forge/forge.js';
import type { Clone } from '../git/clone.js';
import type { Variables } from './expansion.js';
import type { Host } from './host.js';
import type { Project } from './project.js';

/** Stands wherever a harness names the forge token, until a script is given the real one. */
export const NO_TOKEN = 'withheld-by-fullsend';
export const FORGE_TOKENS = ['GH_TOKEN', 'GITHUB_TOKEN', 'PUSH_TOKEN', 'REVIEW_TOKEN'];

export function forgeTokens(token: string): Variables {
  return Object.fromEntries(FORGE_TOKENS.map((name) => [name, token]));
}

export function isExternal({ harness, environment }: Site): boolean {
  return (harness.input_source ?? environment.FULLSEND_INPUT_SOURCE) === 'external';
}

/** One run's place on the host: what its harness can refer to, and where its scripts work. */
export interface Site extends Host {
  /** The outcome's. */
  id: string;
  request: RunRequest;
  harness: Harness;
  project: Project;
  forges: Forges;
  clone: Clone;
  /** What is known of the issue or pull request, by the names that scripts use. */
  exported: Variables;
  /** What `${NAME}` in the harness may name: the job's environment, and those over it. */
  references: Host['environment'];
  /** Holds `.fullsend/` and `target-repo/`. */
  workspace: string;
  /** Holds `iteration-N/`. */
  runDir: string;
  dryRun: boolean;
}
