// Generated from schemas/outcome.schema.json by `npm run generate`.
import type { ValidateFunction } from 'ajv';

export type Sha = string;

/**
 * outcome.json: what the host recorded about one run. The agent's own answer is beside it, in result.json.
 */
export interface OutcomeRecord {
  version: 1;
  /**
   * Unique to the run. Markers carry it, so that publishing twice writes once.
   */
  id: string;
  repo: string;
  request: {
    agent: string;
    role: string;
    number: number;
    cause: "command" | "event" | "changes-requested" | "ci-failed" | "schedule";
    actor: Actor;
    /**
     * When an authorised person acted.
     */
    asOf?: string;
    instruction?: string;
    force?: boolean;
    /**
     * The login for whom `public` admitted the run.
     */
    outsider?: string;
    /**
     * How another agent's hand-off led to the run.
     */
    relay?: {
      agents: string[];
      origin: Actor;
      originRole: string;
      outcome: string;
    };
    /**
     * What started a run of an agent with entity sources, what was handled then, and what its receipt covers.
     */
    seen?: {
      by: "poll" | "trigger" | "rule";
      handled: Handled;
      newest: Handled;
    };
    /**
     * The `when` of each overlay that held.
     */
    overlays?: string[];
    commentId?: number;
    headSha?: Sha;
    handoffKey?: string;
    /**
     * What overlays saw as `event`.
     */
    event?: {
      [k: string]: unknown;
    };
  };
  /**
   * The commit that configuration was read from.
   */
  configSha: string;
  start?: Start;
  ending: Ending;
  /**
   * The keys that a pre-script wrote to FULLSEND_PRESCRIPT_OUTPUT, other than `skipped`.
   */
  outputs?: {
    [k: string]: string;
  };
  /**
   * The setup and verify commands that the runner executed.
   */
  commands: CommandReport[];
  metrics: Metrics;
}
export interface Actor {
  login: string;
  bot: boolean;
}
export interface Handled {
  through: string;
  ids: string[];
}
/**
 * How things stood when the run began. Absent if it ended before anything was gathered.
 */
export interface Start {
  /**
   * The commit that the agent was given.
   */
  headSha: string;
  /**
   * The tip of the branch that the work merges into.
   */
  baseSha?: string;
  labels: string[];
  /**
   * Of the title and description that the agent was given.
   */
  textDigest?: string;
  /**
   * The branch that the work goes to.
   */
  branch?: string;
  /**
   * Remote branches that the run may push to, and where each stood: its leases.
   */
  branches?: {
    [k: string]: Sha;
  };
  /**
   * The spec scheduler's start that the run answers.
   */
  seq?: number;
  /**
   * Counts this agent's runs on the number, from 1.
   */
  round?: number;
}
export interface Ending {
  status: "completed" | "skipped" | "failed" | "cancelled";
  /**
   * Why the run did not complete.
   */
  reason?: string;
  /**
   * Names the reason, where publishing depends on it.
   */
  code?: string;
}
export interface CommandReport {
  phase: "setup" | "verify";
  run: string;
  result: "passed" | "failed" | "fails-on-base" | "not-applicable" | "not-run";
  seconds: number;
  /**
   * The end of a failed command's output, redacted.
   */
  tail?: string;
}
export interface Metrics {
  seconds: number;
  runtime?: string;
  model?: string;
  /**
   * The work called for sub-agents, and the runtime has none.
   */
  onePass?: boolean;
  iterations?: number;
  toolCalls?: number;
  inputTokens?: number;
  outputTokens?: number;
  /**
   * As the proxy metered it. Absent for a model with no known price.
   */
  costUsd?: number;
  /**
   * What counts against the caps: the cost, and a share of the run's cap for tokens with no price.
   */
  chargedUsd?: number;
  /**
   * The most that the run could spend, and the setting that held it to that.
   */
  cap?: {
    usd: number;
    setting: string;
  };
}

export const validate: ValidateFunction<OutcomeRecord>;
