// Generated from schemas/entity.schema.json by `npm run generate`.
import type { ValidateFunction } from 'ajv';

/**
 * Version 1 of an issue or pull request as triggers and overlays see it. Times are UTC text with nine fractional digits: compare them as they are, or with `now` through `timestamp()`. Lists are oldest first, and hold only what people with enough access did. A harness without `entity_kinds` gets only `kind`, `number`, `key`, `url`, `labels`, `source.system` and `source.repository`.
 */
export interface NormalizedEntity {
  /**
   * The version of this format.
   */
  version: 1;
  /**
   * `fullsend:entity:v1:SYSTEM:HOST:KIND:SOURCE_ID`, each part percent-encoded.
   */
  id: string;
  /**
   * The forge's own id for it.
   */
  source_id: string;
  /**
   * An issue is a work item, and a pull request a change proposal.
   */
  kind: "work_item" | "change_proposal";
  /**
   * Its number.
   */
  number: number;
  /**
   * Such as `#123`.
   */
  key: string;
  /**
   * Its page.
   */
  url: string;
  /**
   * Where it lives.
   */
  source: {
    /**
     * The kind of forge or tracker.
     */
    system: "github" | "gitlab" | "jira";
    /**
     * Such as github.com.
     */
    host: string;
    /**
     * `owner/name`.
     */
    repository: string;
    /**
     * The forge's id for the repository.
     */
    repository_id: string;
  };
  /**
   * Its state.
   */
  state: "open" | "closed" | "merged";
  /**
   * Null if it was last set by someone without enough access.
   */
  title: string | null;
  author: EntityActor;
  /**
   * Its labels. A trigger must hold both with all of them and with only those in `label_applications`.
   */
  labels: string[];
  /**
   * When it was opened.
   */
  created_at: string;
  /**
   * When anyone last changed it, fullsend included.
   */
  updated_at: string;
  /**
   * Pull requests only.
   */
  change_proposal?: {
    /**
     * `owner/name`.
     */
    base_repository: string;
    /**
     * Empty if the fork is gone.
     */
    head_repository: string;
    /**
     * The branch to merge into.
     */
    base_ref: string;
    /**
     * The branch to merge.
     */
    head_ref: string;
    /**
     * Its latest commit.
     */
    head_sha: string;
    /**
     * It comes from another repository.
     */
    is_fork: boolean;
    /**
     * It is a draft.
     */
    draft: boolean;
  };
  /**
   * Its description. Null if that was last written by someone without enough access.
   */
  body: {
    /**
     * Unique within the entity.
     */
    id: string;
    /**
     * When it was made.
     */
    created_at: string;
    /**
     * When it was last edited, or else made.
     */
    revised_at: string;
    actor: EntityActor1;
    /**
     * The agent's receipt covers it.
     */
    handled: boolean;
    /**
     * What it says.
     */
    text: string;
    /**
     * Its first word, if that starts with `/` and has 2 to 64 characters.
     */
    command: string | null;
  } | null;
  /**
   * Its comments, those on lines too. Fullsend's own are left out.
   */
  comments: {
    /**
     * Unique within the entity.
     */
    id: string;
    /**
     * When it was made.
     */
    created_at: string;
    /**
     * When it was last edited, or else made.
     */
    revised_at: string;
    actor: EntityActor2;
    /**
     * The agent's receipt covers it.
     */
    handled: boolean;
    /**
     * What it says.
     */
    text: string;
    /**
     * Its first word, if that starts with `/` and has 2 to 64 characters.
     */
    command: string | null;
  }[];
  /**
   * Its submitted reviews.
   */
  reviews: {
    /**
     * Unique within the entity.
     */
    id: string;
    /**
     * When it was made.
     */
    created_at: string;
    /**
     * When it was last edited, or else made.
     */
    revised_at: string;
    actor: EntityActor3;
    /**
     * The agent's receipt covers it.
     */
    handled: boolean;
    /**
     * What it says.
     */
    text: string;
    /**
     * Its first word, if that starts with `/` and has 2 to 64 characters.
     */
    command: string | null;
    /**
     * The verdict.
     */
    review_state: "approved" | "changes_requested" | "commented" | "dismissed";
  }[];
  /**
   * The latest application of each label that it has.
   */
  label_applications: {
    /**
     * Unique within the entity.
     */
    id: string;
    /**
     * When it was made.
     */
    created_at: string;
    /**
     * When it was last edited, or else made.
     */
    revised_at: string;
    actor: EntityActor4;
    /**
     * The agent's receipt covers it.
     */
    handled: boolean;
    /**
     * The label's name.
     */
    label: string;
  }[];
  /**
   * What became of this agent's runs here. Null before the first.
   */
  receipt: {
    /**
     * The agent's name.
     */
    agent: string;
    /**
     * The newest activity that a successful run has seen. Empty if there is none.
     */
    through: string;
    /**
     * The elements revised at that instant.
     */
    ids: string[];
    /**
     * The head that the last successful run saw.
     */
    head_sha: string | null;
    /**
     * When the last run ended.
     */
    at: string;
    /**
     * How it ended.
     */
    outcome: "success" | "failure" | "skipped" | "cancelled";
    /**
     * Runs in a row that did not succeed.
     */
    failures: number;
    /**
     * Successful runs that a poll started.
     */
    polled: number;
    /**
     * The last run's page.
     */
    run_url: string | null;
  } | null;
}
/**
 * Who opened it, whatever their access.
 */
export interface EntityActor {
  /**
   * The same as `login`, as in `event.actor.id`.
   */
  id: string;
  /**
   * An App's ends in `[bot]`.
   */
  login: string;
  /**
   * A person or an App.
   */
  kind: "human" | "bot";
  /**
   * Their access now.
   */
  role: "none" | "read" | "triage" | "write" | "maintain" | "admin";
  /**
   * The forge was asked. It is not asked about bots.
   */
  role_verified: boolean;
  /**
   * The role of one of fullsend's role Apps.
   */
  bot_role?: string;
}
/**
 * Its latest editor, or else its author.
 */
export interface EntityActor1 {
  /**
   * The same as `login`, as in `event.actor.id`.
   */
  id: string;
  /**
   * An App's ends in `[bot]`.
   */
  login: string;
  /**
   * A person or an App.
   */
  kind: "human" | "bot";
  /**
   * Their access now.
   */
  role: "none" | "read" | "triage" | "write" | "maintain" | "admin";
  /**
   * The forge was asked. It is not asked about bots.
   */
  role_verified: boolean;
  /**
   * The role of one of fullsend's role Apps.
   */
  bot_role?: string;
}
/**
 * Its latest editor, or else its author.
 */
export interface EntityActor2 {
  /**
   * The same as `login`, as in `event.actor.id`.
   */
  id: string;
  /**
   * An App's ends in `[bot]`.
   */
  login: string;
  /**
   * A person or an App.
   */
  kind: "human" | "bot";
  /**
   * Their access now.
   */
  role: "none" | "read" | "triage" | "write" | "maintain" | "admin";
  /**
   * The forge was asked. It is not asked about bots.
   */
  role_verified: boolean;
  /**
   * The role of one of fullsend's role Apps.
   */
  bot_role?: string;
}
/**
 * Its latest editor, or else its author.
 */
export interface EntityActor3 {
  /**
   * The same as `login`, as in `event.actor.id`.
   */
  id: string;
  /**
   * An App's ends in `[bot]`.
   */
  login: string;
  /**
   * A person or an App.
   */
  kind: "human" | "bot";
  /**
   * Their access now.
   */
  role: "none" | "read" | "triage" | "write" | "maintain" | "admin";
  /**
   * The forge was asked. It is not asked about bots.
   */
  role_verified: boolean;
  /**
   * The role of one of fullsend's role Apps.
   */
  bot_role?: string;
}
/**
 * Its latest editor, or else its author.
 */
export interface EntityActor4 {
  /**
   * The same as `login`, as in `event.actor.id`.
   */
  id: string;
  /**
   * An App's ends in `[bot]`.
   */
  login: string;
  /**
   * A person or an App.
   */
  kind: "human" | "bot";
  /**
   * Their access now.
   */
  role: "none" | "read" | "triage" | "write" | "maintain" | "admin";
  /**
   * The forge was asked. It is not asked about bots.
   */
  role_verified: boolean;
  /**
   * The role of one of fullsend's role Apps.
   */
  bot_role?: string;
}

export const validate: ValidateFunction<NormalizedEntity>;
