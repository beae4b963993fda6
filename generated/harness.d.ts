// Generated from schemas/harness.schema.json by `npm run generate`.
import type { ValidateFunction } from 'ajv';

/**
 * Skill folders. One named like a base's skill replaces it.
 *
 * Items: A folder, or a map from a folder to replacements for its files (null removes one).
 */
export type Skills = (
  | string
  | {
      [k: string]: {
        [k: string]: string | null;
      };
    }
)[];
/**
 * Files copied into the sandbox. One with the same dest as a base's replaces it.
 */
export type HostFiles = {
  /**
   * The file on the host.
   */
  src: string;
  /**
   * Its path in the sandbox, under /sandbox/ or /tmp/.
   */
  dest: string;
  /**
   * Expands ${NAME} in its content.
   */
  expand?: boolean;
  /**
   * A missing file is not an error.
   */
  optional?: boolean;
  /**
   * Allows a file that holds a long-lived credential.
   */
  allow_durable?: boolean;
}[];
/**
 * What the sandbox may reach, and with which credentials: built-in names, local names, paths or pinned URLs.
 */
export type Providers = string[];

/**
 * One agent: its prompt, model, limits and steps. Paths are relative to .fullsend, start with builtin:, or are URLs with #sha256=.
 */
export interface HarnessFile {
  /**
   * The version of this format.
   */
  schema_version?: 1;
  /**
   * The harness that this one extends: builtin:NAME, a path relative to this file, or a URL with #sha256=.
   */
  base?: string;
  /**
   * The Markdown file that holds the agent's prompt. Required, here or in a base.
   */
  agent?: string;
  /**
   * Decides the agent's token and who may start it: triage and review need triage access, other roles write access. Required, here or in a base.
   */
  role?: string;
  /**
   * What the agent is for.
   */
  description?: string;
  /**
   * The name of the agent's App.
   */
  slug?: string;
  /**
   * Where the agent's documentation is.
   */
  doc?: string;
  /**
   * A CEL expression over `entity`, `event` and `now` that starts a custom agent. For a built-in agent it decides only what polls start.
   */
  trigger?: string;
  /**
   * Gives the trigger and overlays the whole issue or pull request, keeps receipts, and lets polls start the agent.
   */
  entity_kinds?: {
    /**
     * Issues, or pull requests.
     */
    source?: "work_item" | "change_proposal";
  };
  /**
   * Narrows the entities that the trigger is asked about.
   */
  entity_filters?: {
    /**
     * By forge.
     */
    source?: {
      /**
       * Any of is:, label:, -label:, author:, assignee:, no:, draft: and base:. All must hold.
       */
      github?: string;
      /**
       * The same, on GitLab.
       */
      gitlab?: string;
    };
  };
  /**
   * The access that people need for what they did to be in `entity`. Default: triage for the roles triage and review, else write.
   */
  human_min_role?: "read" | "triage" | "write" | "maintain" | "admin";
  /**
   * How often polls may start the agent.
   */
  schedule?: {
    /**
     * The least time between such runs on one entity, if it is longer than `entity_discovery.every`.
     */
    every?: string;
  };
  /**
   * A short name such as opus, a model id, or provider/id.
   */
  model?: string;
  /**
   * How hard the model thinks.
   */
  effort?: "off" | "minimal" | "low" | "medium" | "high" | "xhigh" | "max";
  /**
   * The only tools that the agent gets, in place of those in its prompt's frontmatter.
   *
   * @minItems 1
   */
  tools?: string[];
  /**
   * The colour of the agent's lane in a trace.
   */
  color?: string;
  /**
   * A Markdown template for the agent's task.
   */
  prompt?: string;
  /**
   * How long the agent may work.
   */
  timeout_minutes?: number;
  /**
   * Makes the checkout read-only.
   */
  readonly_repo?: boolean;
  /**
   * Runs on the host before the agent: builtin:NAME, or a script.
   */
  pre_script?: string;
  /**
   * Publishes the agent's result: builtin:NAME, or a script.
   */
  post_script?: string;
  effects?: AllowedEffects;
  /**
   * Commands that run in the sandbox before the agent. A child's list replaces its base's.
   */
  setup?: string[];
  /**
   * Commands that run in the sandbox after the agent; a failure goes back to it. A child's list replaces its base's.
   *
   * Items: A command, or a command with the paths that call for it.
   */
  verify?: (
    | string
    | {
        /**
         * The command.
         */
        run: string;
        /**
         * Run it only when a changed path matches one of these patterns.
         */
        paths?: string[];
      }
  )[];
  /**
   * Patterns of the only paths that the agent may change. Absent means any path; empty means none.
   */
  writes?: string[];
  /**
   * Patterns of paths that the agent may not change unless `writes` names them. Adds to the base's, and to .fullsend/ and .github/workflows/.
   */
  protected_files?: string[];
  /**
   * What becomes of commits that change a path which `writes` or `protected_files` forbids. `refuse`, the default, pushes nothing. `revert` pushes them without those changes, unless they merge or rebase.
   */
  on_breach?: "refuse" | "revert";
  /**
   * Package registries that the sandbox may reach, besides those of the job's package managers.
   */
  registries?: string[];
  skills?: Skills;
  /**
   * Claude Code plugins and pi extensions.
   *
   * Items: A folder, or a folder with settings.
   */
  plugins?: (
    | string
    | {
        /**
         * The folder.
         */
        path: string;
        /**
         * The plugin's environment.
         */
        env?: {
          [k: string]: string;
        };
        /**
         * Settings for pi.
         */
        pi?: {
          /**
           * Extra arguments.
           */
          args?: string[];
        };
      }
  )[];
  /**
   * A folder that is copied to /sandbox/workspace/agent-input.
   */
  agent_input?: string;
  host_files?: HostFiles;
  env?: Env;
  runner_env?: RunnerEnv;
  validation_loop?: ValidationLoop;
  /**
   * The container image of an OpenShell sandbox.
   */
  image?: string;
  /**
   * An OpenShell policy. Its `network_policies` apply in both sandboxes.
   */
  policy?: string;
  /**
   * How long to wait for the sandbox to be ready.
   */
  sandbox_timeout_seconds?: number;
  providers?: Providers;
  openshell?: Openshell;
  /**
   * The level of the forge token in each phase.
   */
  privilege_levels?: {
    /**
     * For the pre-script.
     */
    pre_script?: string;
    /**
     * For the agent.
     */
    runtime?: string;
    /**
     * For the post-script.
     */
    post_script?: string;
    /**
     * For the phases not named.
     */
    default?: string;
  };
  /**
   * Scanners, which act alike on every runtime. It merges per key, and a base cannot weaken it.
   */
  security?: {
    /**
     * false switches off all that can be. Addresses are still checked, and what is published is still redacted.
     */
    enabled?: boolean;
    /**
     * closed stops the run on a critical finding; open warns.
     */
    fail_mode?: "closed" | "open";
    /**
     * Scans on the host.
     */
    host_scanners?: {
      /**
       * Removes invisible characters from the agent's prompts and AGENTS.md.
       */
      unicode_normalizer?: boolean;
      /**
       * Scans AGENTS.md, skills and the instruction files that a branch changes.
       */
      context_injection?: boolean;
      /**
       * The proxy always refuses internal addresses, so false is an error.
       */
      ssrf_validator?: boolean;
      /**
       * All that is saved or published is redacted, so false is an error.
       */
      secret_redactor?: boolean;
      /**
       * Not supported. Anything but `enabled: false` is an error.
       */
      llm_guard?: {
        /**
         * Switches it.
         */
        enabled?: boolean;
        /**
         * The score that counts as a finding.
         */
        threshold?: number;
        /**
         * What is scored at a time.
         */
        match_type?: "sentence" | "full";
      };
    };
    /**
     * Checks on the agent's tool calls and their results.
     */
    sandbox_hooks?: {
      /**
       * Not supported. Anything but `enabled: false` is an error.
       */
      tirith?: {
        /**
         * Switches it.
         */
        enabled?: boolean;
        /**
         * The least severity that blocks a command.
         */
        fail_on?: "critical" | "high" | "medium";
      };
      /**
       * The proxy always refuses internal addresses, so false is an error.
       */
      ssrf_pretool?: boolean;
      /**
       * Makes it a critical finding if the canary token is in a tool call, a request, the result or a commit.
       */
      canary_pretool?: boolean;
      /**
       * Hides the canary token in tool output.
       */
      canary_posttool?: boolean;
      /**
       * Gives the agent only the tools in FULLSEND_TOOL_ALLOWLIST. Off by default, and an error on Codex.
       */
      tool_allowlist_pretool?: {
        /**
         * Switches it.
         */
        enabled?: boolean;
      };
      /**
       * Not supported, so true is an error.
       */
      context_suppress_posttool?: boolean;
      /**
       * Removes invisible characters from tool output.
       */
      unicode_posttool?: boolean;
      /**
       * Redacts secrets in tool output.
       */
      secret_redact_posttool?: boolean;
    };
    /**
     * What follows a critical finding.
     */
    escalation?: {
      /**
       * Both stop the run. review also adds the label.
       */
      on_critical?: "halt" | "review";
      /**
       * By default requires-manual-review.
       */
      review_label?: string;
    };
    /**
     * Findings are events in the run's trace.
     */
    trace?: {
      /**
       * Switches them.
       */
      enabled?: boolean;
    };
  };
  /**
   * Who wrote the agent's input.
   */
  input_source?: "maintainer" | "external";
  /**
   * Lets an agent with external input have a provider that writes to the forge. Never inherited.
   */
  allow_forge_write?: boolean;
  /**
   * Lets a credential come from a CI variable. It is accepted, and has no effect.
   */
  allow_ci_variable_credential?: boolean;
  /**
   * URL prefixes from which this harness's files may come. Never inherited.
   */
  allowed_remote_resources?: string[];
  /**
   * Lets the agent fetch skills as it works. Never inherited.
   */
  allow_runtime_fetch?: boolean;
  /**
   * How many skills it may fetch. Never inherited.
   */
  max_runtime_fetches?: number;
  /**
   * Servers on the host. They are never started.
   */
  api_servers?: {
    /**
     * Its name.
     */
    name?: string;
    /**
     * The script that starts it.
     */
    script?: string;
    /**
     * Its port.
     */
    port?: number;
    /**
     * Its environment.
     */
    env?: {
      [k: string]: string;
    };
  }[];
  /**
   * Settings that apply when a condition holds. Every overlay that matches applies, in order, before a child merges.
   *
   * @maxItems 100
   */
  overlays?: {
    /**
     * A CEL expression over `event`, `runtime.forge` and `config`.
     */
    when: string;
    /**
     * An OpenShell policy. Its `network_policies` apply in both sandboxes.
     */
    policy?: string;
    /**
     * Runs on the host before the agent: builtin:NAME, or a script.
     */
    pre_script?: string;
    /**
     * Publishes the agent's result: builtin:NAME, or a script.
     */
    post_script?: string;
    skills?: Skills;
    providers?: Providers;
    openshell?: Openshell;
    host_files?: HostFiles;
    env?: Env;
    runner_env?: RunnerEnv;
    validation_loop?: ValidationLoop;
  }[];
  /**
   * Settings by platform (github, gitlab or jira): the older form of overlays.
   */
  forge?: {
    [k: string]: {
      /**
       * An OpenShell policy. Its `network_policies` apply in both sandboxes.
       */
      policy?: string;
      /**
       * Runs on the host before the agent: builtin:NAME, or a script.
       */
      pre_script?: string;
      /**
       * Publishes the agent's result: builtin:NAME, or a script.
       */
      post_script?: string;
      skills?: Skills;
      providers?: Providers;
      openshell?: Openshell;
      host_files?: HostFiles;
      env?: Env;
      runner_env?: RunnerEnv;
      validation_loop?: ValidationLoop;
    };
  };
}
/**
 * All that an agent with post_script: builtin:effects may do. A child's block replaces its base's.
 */
export interface AllowedEffects {
  /**
   * Post one comment, which later runs update.
   */
  comment?: boolean;
  /**
   * Add and remove the repository's own labels, but no control label.
   */
  labels?:
    | boolean
    | {
        /**
         * Changes in one run. Default: 5.
         */
        max?: number;
        /**
         * The labels that it may change. Default: any.
         *
         * @minItems 1
         */
        only?: string[];
      };
  /**
   * Comment on lines of a pull request and request changes. Needs the role review.
   */
  review?:
    | boolean
    | {
        /**
         * Findings in one run. Default: 20.
         */
        max?: number;
      };
  /**
   * File issues here, or where create_issues allows.
   */
  issues?:
    | boolean
    | {
        /**
         * Issues in one run. Default: 3.
         */
        max?: number;
        /**
         * Labels for each issue filed in this repository.
         */
        labels?: string[];
      };
  /**
   * Open a pull request with its commits. Needs the role coder.
   */
  pull_request?: boolean;
  /**
   * The agents that it may start, one in a run.
   */
  handoff?: string[];
}
/**
 * Environment variables, merged by name. ${NAME} is taken from the job's environment.
 */
export interface Env {
  /**
   * For the steps on the host. Built-in agents take their settings from here.
   */
  runner?: {
    [k: string]: string;
  };
  /**
   * For the agent.
   */
  sandbox?: {
    [k: string]: string;
  };
}
/**
 * The older spelling of env.runner.
 */
export interface RunnerEnv {
  [k: string]: string;
}
/**
 * Checks the agent's result and sends errors back to it. Merged key by key.
 */
export interface ValidationLoop {
  /**
   * The JSON Schema of the result.
   */
  schema?: string;
  /**
   * A host script that checks the result.
   */
  script?: string;
  /**
   * How many tries the agent has.
   */
  max_iterations?: number;
  /**
   * Whether the script's output goes back to the agent.
   */
  feedback_mode?: "none" | "append";
  /**
   * A command that must pass on the host before the run starts.
   */
  preflight_check?: string;
}
/**
 * Settings in OpenShell's formats, for both sandboxes.
 */
export interface Openshell {
  /**
   * The profiles that providers name: paths or pinned URLs.
   */
  profiles?: string[];
}

export const validate: ValidateFunction<HarnessFile>;
