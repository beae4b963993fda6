// Generated from schemas/event.schema.json by `npm run generate`.
import type { ValidateFunction } from 'ajv';

/**
 * What a trigger sees as `event`. An optional field is absent, never null or empty: test it with has().
 */
export interface NormalizedEvent {
  /**
   * The repository, as owner/name.
   */
  repo: string;
  /**
   * The issue or pull request that the event concerns.
   */
  entity: {
    /**
     * change_proposal for pull request and review events; work_item for issues and for every comment, even on a pull request. conversation may be named, but no event has it.
     */
    kind: "work_item" | "change_proposal" | "conversation";
    /**
     * Its number.
     */
    id: number;
    /**
     * For a Jira issue: its key.
     */
    key?: string;
    /**
     * Its web page.
     */
    url: string;
    /**
     * For a comment on a pull request: that pull request.
     */
    linked_change_proposal?: {
      /**
       * Its number.
       */
      id: number;
      /**
       * Its web page.
       */
      url: string;
    };
  };
  /**
   * What happened.
   */
  transition: {
    /**
     * reopened, comment_edited, comment_deleted and updated reach only custom agents, and only if the workflow forwards them.
     */
    kind:
      | "opened"
      | "reopened"
      | "edited"
      | "synchronized"
      | "marked_ready"
      | "closed"
      | "merged"
      | "label_changed"
      | "comment_added"
      | "comment_edited"
      | "comment_deleted"
      | "review_submitted"
      | "updated";
    /**
     * For label_changed.
     */
    label?: {
      /**
       * The label, as the repository spells it.
       */
      name: string;
      /**
       * What happened to it.
       */
      action: "added" | "removed";
    };
    /**
     * For comment events.
     */
    comment?: {
      /**
       * In a discussion: the comment's id.
       */
      id?: string;
      /**
       * In a discussion: the id of its thread's first comment.
       */
      parent_id?: string;
      /**
       * The first 4,096 characters.
       */
      body: string;
      /**
       * The first word, without trailing punctuation. Built-in commands are in lower case.
       */
      command?: string;
      /**
       * The rest of the first line, single-spaced.
       */
      instruction?: string;
    };
    /**
     * For review_submitted.
     */
    review?: {
      /**
       * The verdict.
       */
      state: "approved" | "changes_requested" | "commented" | "dismissed";
      /**
       * The reviewer's login.
       */
      reviewer_id: string;
    };
  };
  /**
   * Who caused the event.
   */
  actor: {
    /**
     * Their login.
     */
    id: string;
    /**
     * A person or an App.
     */
    kind: "human" | "bot";
    /**
     * Their access according to the forge. OWNERS does not raise it.
     */
    role: "admin" | "maintain" | "write" | "triage" | "read" | "none" | "external";
    /**
     * False when the forge could not be asked, and role is none for that reason. Only an event made by another program lacks it.
     */
    role_verified?: boolean;
    /**
     * For an App named after a fullsend role: that role.
     */
    bot_role?: string;
    /**
     * Whether they opened the issue or pull request.
     */
    is_entity_author: boolean;
  };
  /**
   * The issue or pull request as it is now.
   */
  state: {
    /**
     * The names of its labels.
     */
    labels: string[];
    /**
     * For a discussion. The format allows it, but fullsend routes none.
     */
    conversation?: {
      /**
       * Its category.
       */
      category: {
        /**
         * The forge's id for it.
         */
        id?: string;
        /**
         * Its name.
         */
        name: string;
        /**
         * Its name in addresses.
         */
        slug?: string;
        /**
         * Such as announcement.
         */
        format?: string;
      };
    };
    /**
     * For a pull request, if it could be read.
     */
    change_proposal?: {
      /**
       * Its number.
       */
      id: number;
      /**
       * The repository of its branch; empty if that was deleted.
       */
      head_repo: string;
      /**
       * The repository that it targets.
       */
      base_repo: string;
      /**
       * Its branch.
       */
      head_ref: string;
      /**
       * The branch that it targets.
       */
      base_ref: string;
      /**
       * Its latest commit.
       */
      head_sha: string;
      /**
       * Its author's login.
       */
      author_id: string;
      /**
       * Whether its branch is in another repository, or in a deleted one.
       */
      is_fork: boolean;
    };
  };
  /**
   * Where the event came from.
   */
  source: {
    /**
     * The forge or tracker.
     */
    system: "github" | "gitlab" | "jira" | "manual" | "schedule";
    /**
     * The forge's name for the event.
     */
    raw_type: string;
    /**
     * The forge's name for the action.
     */
    raw_action?: string;
  };
}

export const validate: ValidateFunction<NormalizedEvent>;
