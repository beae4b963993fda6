import type { Config } from '../config/config.js';
import type { Harness } from '../config/harness.js';
import type { AgentState, Plan } from '../domain/effect.js';
import type { Outcome } from '../domain/outcome.js';
import type { RunRequest } from '../domain/request.js';
import type { Thread } from '../domain/thread.js';
import type { ForgeReader } from '../forge/forge.js';
import type { Clone } from '../git/clone.js';
import type { Briefing } from '../run/briefing.js';

/** What a built-in step may look at. Nothing here can write to the forge. */
export interface StepContext {
  request: RunRequest;
  config: Config;
  harness: Harness;
  /** The harness's `env.sandbox` with `env.runner` over it, expanded: `REVIEW_SKIP_AUTHORS` and the like. */
  settings: Record<string, string>;
  forge: ForgeReader;
  clone: Clone;
  /** The default-branch commit that configuration came from. It is in the clone. */
  trustedSha: string;
  /** Read just before the step, so publishing sees what changed while the agent worked. */
  thread: Thread;
  state: AgentState;
  builtinDir: string;
  /** The `Role:` trailer of the commits that are pushed. */
  commitRole?: string;
}

/** Ends a run before any sandbox exists. `code` tells the plan why, where it has something to publish. */
export interface Skip {
  skip: string;
  code?: string;
  start?: Briefing['start'];
  outputs?: Briefing['outputs'];
}

/** The code of a skip that leaves no status, because the event was never the agent's business. */
export const UNCONCERNED = 'unconcerned';

/** `pre_script: builtin:NAME` and `post_script: builtin:NAME`. */
export interface Steps {
  gather(context: StepContext): Promise<Briefing | Skip>;
  /** Validates the result, reads what else it needs, and hands both to the agent's pure `plan`. Sees every ending. */
  plan(outcome: Outcome, context: StepContext): Promise<Plan>;
  /** The other repositories that publishing this outcome may file issues in, for `Forges.writer`. */
  filingTargets?(outcome: Outcome, config: Config): string[];
}
