// Generated from schemas/spec-markers.schema.json by `npm run generate`.
import type { ValidateFunction } from 'ajv';

/**
 * What the spec loop stores in issues and comments, by kind of marker.
 */
export interface SpecMarkers {
  managed?: Managed;
  state?: SpecState;
  result?: SpecResult;
  link?: Link;
  gap?: Gap;
  followup?: Followup;
}
/**
 * In the body of an issue that a plan cut from a source issue.
 */
export interface Managed {
  /**
   * The source issue.
   */
  source: number;
  /**
   * The IDs to prove.
   *
   * @minItems 1
   * @maxItems 5
   */
  requirements: string[];
  /**
   * Files and folders that the work is likely to touch.
   */
  paths: string[];
  /**
   * Keys of the same plan, or issue numbers.
   */
  depends_on: (string | number)[];
  /**
   * Its place in the plan.
   */
  order: number;
  /**
   * Why the work was cut this way.
   */
  why?: string;
  kind: "feature" | "bug" | "gap";
  /**
   * An ISO time in UTC. For bugs and gaps, that of planning.
   */
  spec_merged_at: string;
  /**
   * The generation: the `seq` of the plan run.
   */
  plan: number;
  /**
   * Its name within the plan.
   */
  key: string;
}
/**
 * In the scheduler's comment on a managed or source issue.
 */
export interface SpecState {
  /**
   * Goes up with every start.
   */
  seq: number;
  stage?: "tests" | "red-first" | "code" | "checks" | "review" | "rebase" | "repair" | "merge" | "plan";
  /**
   * When the stage began. Absent until it has.
   */
  dispatched_at?: string;
  /**
   * The IDs that it holds, frozen at admission.
   */
  scope?: string[];
  /**
   * Whether it has a slot.
   */
  admitted?: boolean;
  parked?: "blocked" | "needs-replan" | "spec-conflict" | "needs-human";
  /**
   * Why nothing is happening.
   */
  waits_for?: string;
  /**
   * Where its agents push.
   */
  branch?: string;
  /**
   * Its pull request; for a source, the spec pull request.
   */
  pr?: number;
  /**
   * The head when the stage began.
   */
  head_sha?: string;
  /**
   * The last head whose check was counted.
   */
  counted_sha?: string;
  /**
   * The last head that passed the full checks.
   */
  green_sha?: string;
  /**
   * The last run of the checks that was counted as lost.
   */
  lost_check?: string;
  /**
   * The commit of the default branch that its branch was last updated to.
   */
  updated_to?: string;
  /**
   * The stage that follows a rebase or repair.
   */
  resume?: "tests" | "red-first" | "code" | "checks" | "review" | "rebase" | "repair" | "merge" | "plan";
  /**
   * The last head whose review route was followed.
   */
  routed_sha?: string;
  /**
   * The coder's attempt, from 1.
   */
  attempt?: number;
  /**
   * Failed red-first checks; for a source, plans since a person last asked.
   */
  tries?: number;
  /**
   * Lost runs.
   */
  lost?: number;
  /**
   * Merges that left an ID unproven.
   */
  partials?: number;
  /**
   * Rebases and repairs.
   */
  fixes?: number;
  /**
   * The class of the last red check.
   */
  fault?: string;
  /**
   * The IDs that it named.
   */
  req?: string[];
  /**
   * The IDs that the coder found in conflict.
   */
  conflict?: string[];
  /**
   * The test author's files.
   */
  frozen_files?: string[];
  /**
   * IDs that needed no code.
   */
  already_met?: string[];
  /**
   * The last comment whose command was answered.
   */
  last_command?: number;
  /**
   * What followed `/fs-retry` or `/fs-replan`.
   */
  hint?: string;
  /**
   * The comment that moved it to the front of the queue.
   */
  front?: number;
  /**
   * For a source: whether an open intent gap is why it needs a person.
   */
  intent_gap?: boolean;
  /**
   * The commit that proved it.
   */
  final_sha?: string;
}
/**
 * In an agent's comment: on the managed issue, or for a review on the pull request.
 */
export interface SpecResult {
  /**
   * The start that it answers. A review gives 0.
   */
  seq: number;
  outcome: "pushed" | "no-change" | "too-big" | "spec-conflict" | "blocked" | "bad_plan" | "intent_gap";
  /**
   * The commit that was pushed or reviewed.
   */
  head_sha?: string;
  /**
   * The test author's files.
   */
  frozen_files?: string[];
  /**
   * IDs that today's code satisfies.
   */
  already_met?: string[];
  /**
   * The IDs in conflict.
   */
  ids?: string[];
  /**
   * What a person has to answer.
   */
  question?: string;
}
/**
 * In the plan's comment on a source issue.
 */
export interface Link {
  /**
   * The generation.
   */
  plan: number;
  /**
   * The spec pull request.
   */
  pr?: number;
  /**
   * The commit that was planned from.
   */
  sha?: string;
  /**
   * Every ID that the source answers for, finished ones too.
   */
  requirements: string[];
  /**
   * The keys of this plan's managed issues.
   */
  issues: string[];
  /**
   * As merged.
   */
  asks: LinkedAsk[];
}
/**
 * One with neither IDs nor an exclusion keeps the source open.
 */
export interface LinkedAsk {
  text: string;
  /**
   * The IDs that answer it.
   */
  requirements: string[];
  /**
   * The verified comment that excludes it.
   */
  excluded?: string;
}
/**
 * In the body of a gap issue.
 */
export interface Gap {
  /**
   * The IDs that do not pass.
   */
  requirements: string[];
  /**
   * The commit of the report.
   */
  sha: string;
}
/**
 * In the body of a source issue that was opened for a conflict or an intent gap.
 */
export interface Followup {
  why: "spec-conflict" | "intent_gap";
  /**
   * The source issue that it points back to.
   */
  source: number;
  /**
   * The managed issue that met it.
   */
  issue: number;
}

export const validate: ValidateFunction<SpecMarkers>;
