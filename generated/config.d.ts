// Generated from schemas/config.schema.json by `npm run generate`.
import type { ValidateFunction } from 'ajv';

/**
 * .fullsend/config.yaml, and config.base.yaml beneath it. Every key is optional.
 */
export interface ConfigFile {
  /**
   * The version of this format.
   */
  version?: "1";
  /**
   * Where the repository is hosted. Taken to be github when absent.
   */
  forge?: "github" | "gitlab";
  /**
   * Stops every agent, custom ones included.
   */
  kill_switch?: boolean;
  /**
   * The agent CLI that runs in the sandbox. When absent, one that fits the model's provider.
   */
  runtime?: "claude" | "dummy" | "pi" | "codex" | "opencode";
  /**
   * Settings for every agent. An agent's entry overrides them.
   */
  defaults?: {
    /**
     * The agent CLI, in place of the top-level `runtime`.
     */
    runtime?: "claude" | "dummy" | "pi" | "codex" | "opencode";
    /**
     * The model, in place of each harness's: a short name such as opus, an id, or provider/id.
     */
    model?: string;
    /**
     * How hard the model thinks, in place of each harness's setting.
     */
    effort?: "off" | "minimal" | "low" | "medium" | "high" | "xhigh" | "max";
    /**
     * Another name for `effort`.
     */
    thinking?: "off" | "minimal" | "low" | "medium" | "high" | "xhigh" | "max";
    /**
     * The tools of an agent that lists none.
     *
     * @minItems 1
     */
    tools?: string[];
    /**
     * The colour of an agent that has none.
     */
    color?: string;
    /**
     * pi extensions or Claude Code plugins that every agent gets, relative to .fullsend.
     */
    extensions?: string[];
    /**
     * Patterns of the only paths that an agent with no `writes` of its own may change.
     */
    writes?: string[];
    /**
     * Patterns of paths that no agent may change unless its `writes` names them.
     */
    protected_files?: string[];
  };
  /**
   * The sandbox for every run, in place of the default of the workflow or command.
   */
  sandbox?: "embedded" | "openshell";
  /**
   * What one sandbox may use. A command that passes a limit is stopped, and the run fails.
   */
  resources?: {
    /**
     * Processes and threads at once. When absent, 8,192.
     */
    processes?: number;
    /**
     * Memory in use. When absent, 85% of the machine's.
     */
    memory_mb?: number;
    /**
     * Files, the checkout included. When absent, 90% of the free space, up to 65,536.
     */
    disk_mb?: number;
  };
  /**
   * The workflow file that hand-offs dispatch, when it is not the running one.
   */
  workflow?: string;
  /**
   * The roles whose built-in agents may run; all of them when absent, none when empty. Code and fix need coder. fullsend allows retro and prioritize.
   */
  roles?: ("triage" | "coder" | "review" | "fix" | "retro" | "prioritize" | "fullsend" | "e2e")[];
  /**
   * Registers custom agents, and tunes, replaces or disables built-in ones.
   *
   * @maxItems 500
   *
   * Items: The path of a harness, or a map of settings.
   */
  agents?: (
    | string
    | {
        /**
         * The agent's name, in any case. Defaults to the source's file name without its extension.
         */
        name?: string;
        /**
         * The harness file: relative to .fullsend, or a URL with #sha256=. A built-in agent needs none.
         */
        source?: string;
        /**
         * False stops this agent.
         */
        enabled?: boolean;
        /**
         * The branch or tag that a remote source follows when it is updated.
         */
        ref?: string;
        /**
         * The agent CLI for this agent, in place of the repository's.
         */
        runtime?: "claude" | "dummy" | "pi" | "codex" | "opencode";
        /**
         * The model, in place of the harness's.
         */
        model?: string;
        /**
         * How hard the model thinks, in place of the harness's setting.
         */
        effort?: "off" | "minimal" | "low" | "medium" | "high" | "xhigh" | "max";
        /**
         * Another name for `effort`.
         */
        thinking?: "off" | "minimal" | "low" | "medium" | "high" | "xhigh" | "max";
        /**
         * The only tools that the agent gets, in place of the harness's.
         *
         * @minItems 1
         */
        tools?: string[];
        /**
         * What the agent is for, in place of the harness's `description`.
         */
        purpose?: string;
        /**
         * The colour of the agent's lane in a trace.
         */
        color?: string;
        /**
         * A Markdown template for the agent's task, relative to .fullsend.
         */
        prompt?: string;
        /**
         * pi extensions or Claude Code plugins, relative to .fullsend. Adds to the harness's `plugins`.
         */
        extensions?: string[];
        /**
         * Patterns of the only paths that the agent may change, in place of the harness's.
         */
        writes?: string[];
        /**
         * Patterns of paths that the agent may not change. Adds to the harness's.
         */
        protected_files?: string[];
        /**
         * A CEL expression over `entity`, `event` and `now` that decides when the agent starts. For code and fix it decides only what polls start.
         */
        trigger?: string;
        /**
         * Binds the harness's `entity_kinds` to a source.
         */
        entities?: {
          /**
           * `native` is the repository's own forge. An empty list leaves the agent to events alone.
           */
          source?: "native"[];
        };
        /**
         * The model of each sub-agent, by name. `default` covers the rest; null removes an inherited key.
         */
        subagents?: {
          [k: string]: string | null;
        };
        /**
         * Harness keys merged over the agent's harness, as a child's are.
         */
        harness?: {
          [k: string]: unknown;
        };
      }
  )[];
  /**
   * Apps that count as fullsend's own: their labels, pushes and change requests start agents.
   */
  trusted_bots?: string[];
  /**
   * The agents that also serve people without access: triage for their issues, review for their pull requests. Such a run only advises, and budget.author caps it.
   */
  public?: ("triage" | "review")[];
  /**
   * Where entities come from.
   */
  entity_sources?: {
    /**
     * This repository on GitHub.
     */
    github?: {
      /**
       * What every agent with `entity_kinds` is narrowed to, as in a harness's `entity_filters`.
       */
      query?: string;
      /**
       * Whether polls may look here.
       */
      discovery?: boolean;
    };
    /**
     * This project on GitLab.
     */
    gitlab?: {
      /**
       * What every agent with `entity_kinds` is narrowed to, as in a harness's `entity_filters`.
       */
      query?: string;
      /**
       * Whether polls may look here.
       */
      discovery?: boolean;
    };
  };
  /**
   * What polls may start. Without it they start nothing.
   */
  entity_discovery?: {
    /**
     * Whether they may start anything.
     */
    enabled?: boolean;
    /**
     * The agents that they may start. Each needs `entity_kinds` and a `trigger`.
     */
    agents?: string[];
    /**
     * The least time between the runs that polls start for one agent on one entity.
     */
    every?: string;
    /**
     * The most runs that one poll starts.
     */
    max_runs?: number;
  };
  /**
   * What starts an automatic fix: a change request by the review agent, a failed CI run, or a change request by a person with write access.
   */
  fix_on?: ("review" | "ci" | "maintainer-review")[];
  /**
   * Settings of the review agent.
   */
  review?: {
    /**
     * Patterns of paths that a review lists but does not read.
     */
    ignore?: string[];
  };
  /**
   * Adds a Signed-off-by line to the commits that agents make.
   */
  sign_off?: boolean;
  /**
   * Hosts besides the forge's that an agent's links may lead to. Any other address is shown, and is no link.
   */
  link_hosts?: string[];
  /**
   * Result comments keep their earlier text, folded.
   */
  keep_history?: boolean;
  /**
   * How a run reports its start and its end.
   */
  status_notifications?: {
    /**
     * Status comments.
     */
    comment?: {
      /**
       * Comment when a run starts.
       */
      start?: "enabled" | "disabled";
      /**
       * Comment when a run ends. on_failure also drops the start comment.
       */
      completion?: "enabled" | "on_failure" | "disabled";
    };
    /**
     * Reactions on the command, or on the issue or pull request.
     */
    reaction?: {
      /**
       * React when a run starts.
       */
      start?: "enabled" | "disabled";
      /**
       * React when a run ends.
       */
      completion?: "enabled" | "on_failure" | "disabled";
    };
  };
  /**
   * Sources of access besides the forge's permissions. Read from config.yaml only.
   */
  authorization?: {
    /**
     * owners_file gives the approvers in the root OWNERS file write access, and its reviewers triage access.
     */
    provider: "owners_file" | "jira";
    /**
     * For jira: who has write access.
     */
    write?: {
      /**
       * Jira account ids.
       */
      accounts?: string[];
    };
    /**
     * For jira: who has triage access.
     */
    triage?: {
      /**
       * Jira account ids.
       */
      accounts?: string[];
    };
    /**
     * For jira: whose label changes count.
     */
    labels?: string;
  }[];
  /**
   * Where agents may file issues. The same as tracker.github.allowed_targets.
   */
  create_issues?: {
    /**
     * Allowed besides this repository.
     */
    allow_targets?: {
      /**
       * Every repository of these owners.
       */
      orgs?: string[];
      /**
       * Single repositories, as owner/name.
       */
      repos?: string[];
    };
  };
  /**
   * The issue tracker: its name, or a map from its name to its settings.
   */
  tracker?:
    | string
    | {
        /**
         * GitHub issues.
         */
        github?: {
          /**
           * Where agents may file issues, besides this repository.
           */
          allowed_targets?: {
            /**
             * Every repository of these owners.
             */
            orgs?: string[];
            /**
             * Single repositories, as owner/name.
             */
            repos?: string[];
          };
        };
        /**
         * GitLab issues. It is accepted, and has no effect.
         */
        gitlab?: {
          /**
           * Where agents may file issues, besides this project.
           */
          allowed_targets?: {
            /**
             * Every project of these groups.
             */
            groups?: string[];
            /**
             * Single repositories, as owner/name.
             */
            repos?: string[];
          };
        };
        /**
         * Jira issues.
         */
        jira?: {
          /**
           * The site's address.
           */
          base_url?: string;
          /**
           * The API's address, if it differs.
           */
          api_url?: string;
          /**
           * The project's key.
           */
          project?: string;
          /**
           * Where agents may file issues. It is accepted, and has no effect.
           */
          allowed_targets?: {
            /**
             * Project keys.
             */
            projects?: string[];
          };
          /**
           * Polling for changes.
           */
          poll?: {
            /**
             * Whether to poll.
             */
            enabled?: boolean;
            /**
             * The JQL query that selects issues.
             */
            query?: string;
          };
        };
      };
  /**
   * URL prefixes from which harnesses and their files may come. Adds to the inherited list; an empty list allows none.
   */
  allowed_remote_resources?: string[];
  /**
   * The address of the token mint. Only the reusable workflows use it, and only when their inputs name no identity.
   */
  mint_url?: string;
  /**
   * Caps on what the models may cost, in US dollars.
   */
  budget?: {
    /**
     * For one run. Default: 10.
     */
    run?: number;
    /**
     * For an issue and its pull requests together. Default: 40.
     */
    issue?: number;
    /**
     * For the repository, over the last 24 hours. Default: 100.
     */
    day?: number;
    /**
     * For each person whom `public` admits, over the last 24 hours. Default: 5.
     */
    author?: number;
    /**
     * For one run of a model with no known price. Default: 10000000.
     */
    tokens?: number;
    prices?: OwnPrices;
  };
  /**
   * Who serves the models, and how the job signs in.
   */
  inference?: {
    /**
     * The provider of a model that names none.
     */
    provider?: string;
    /**
     * The Google Cloud project, for Vertex.
     */
    project?: string;
    /**
     * The Google Cloud region, for Vertex. Default: global.
     */
    region?: string;
    /**
     * Claude on AWS.
     */
    bedrock?: {
      /**
       * The ARN of the role that the job assumes.
       */
      role?: string;
      /**
       * Default: AWS_REGION, or us-east-1.
       */
      region?: string;
    };
    /**
     * The workload identity provider that the job signs in through.
     */
    wif_provider?: string;
    /**
     * Workload identity for OpenAI.
     */
    openai?: {
      /**
       * The identity token's audience.
       */
      audience?: string;
      /**
       * The identity provider.
       */
      identity_provider_id?: string;
      /**
       * The service account.
       */
      service_account_id?: string;
    };
    /**
     * A gateway in front of the models.
     */
    gateway?: {
      /**
       * Its address.
       */
      url?: string;
      /**
       * The identity token's audience.
       */
      audience?: string;
      /**
       * How the job signs in to it. Default: oidc if there is an audience, else the key if one is set.
       */
      auth?: "oidc" | "api-key";
      /**
       * The header that carries the key on the Messages API.
       */
      messages_auth_header?: "authorization" | "x-api-key";
      /**
       * The API that it speaks. Default: whichever the runtime prefers.
       */
      api?: "openai-completions" | "anthropic-messages" | "openai-responses";
      /**
       * Models that speak another API, by id.
       */
      models?: {
        [k: string]: {
          /**
           * The API for this model.
           */
          api?: "openai-completions" | "anthropic-messages" | "openai-responses";
        };
      };
    };
  };
  /**
   * Model names.
   */
  models?: {
    /**
     * The model id, or provider/id, behind each short name.
     */
    aliases?: {
      /**
       * The model that opus stands for.
       */
      opus?: string;
      /**
       * The model that sonnet stands for.
       */
      sonnet?: string;
      /**
       * The model that haiku stands for.
       */
      haiku?: string;
      /**
       * The model that fable stands for.
       */
      fable?: string;
    };
  };
  /**
   * What a run uploads.
   */
  artifacts?: {
    /**
     * How much of a run is uploaded.
     */
    content?: "all" | "metadata" | "none";
    /**
     * The same, by the system that the event came from. It is accepted, and has no effect.
     */
    by_source?: {
      [k: string]: "all" | "metadata" | "none";
    };
  };
  /**
   * The spec loop: requirements, their checks and the scheduler.
   */
  spec_loop?: {
    /**
     * Whether the checks and the scheduler run. Default: false.
     */
    enabled?: boolean;
    /**
     * How many managed issues are built at once. Default: 3.
     */
    slots?: number;
    /**
     * `queue` uses the merge queue, `strict` requires up-to-date branches. Default: `queue`.
     */
    merge?: "queue" | "strict";
    /**
     * The shell command that runs the whole suite and writes JUnit XML. Default: `npm test`.
     */
    test_command?: string;
    /**
     * How long the suite may take. Default: 30.
     */
    timeout_minutes?: number;
    /**
     * Patterns for the reports that it writes. Default: `reports/*.xml`.
     */
    junit?: string[];
    /**
     * Patterns for the tests, where tags are read and the test author writes. Default: `tests/**`.
     */
    test_paths?: string[];
    /**
     * Patterns for the code that may not change together with the specification. Default: `**`.
     */
    paths?: string[];
    /**
     * Words to refuse in new requirements, beside the built-in ones.
     */
    vague_words?: string[];
  };
  /**
   * What a run prints as it works.
   */
  progress?: {
    /**
     * `full`, the default, prints everything. `tools` leaves out model requests, and `quiet` tool calls too.
     */
    verbosity?: "full" | "tools" | "quiet";
    /**
     * The same, by the system that the event came from.
     */
    by_source?: {
      [k: string]: "full" | "tools" | "quiet";
    };
  };
  /**
   * How a trace is joined to an outer one. It is accepted, and has no effect.
   */
  trace_context?: {
    [k: string]: unknown;
  };
}
/**
 * Dollars for a million tokens, by provider/id. They add to the built-in prices, or replace them.
 */
export interface OwnPrices {
  [k: string]: {
    /**
     * For input.
     */
    input: number;
    /**
     * For output, thinking included.
     */
    output: number;
    /**
     * For input read from the cache. Default: as input.
     */
    cache_read?: number;
    /**
     * For input written to the cache. Default: as input.
     */
    cache_write?: number;
  };
}

export const validate: ValidateFunction<ConfigFile>;
