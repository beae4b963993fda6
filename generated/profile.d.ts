// Generated from schemas/profile.schema.json by `npm run generate`.
import type { ValidateFunction } from 'ajv';

/**
 * What a provider may reach. An entry of a policy's `network_policies` has the same form.
 */
export interface ProfileFile {
  /**
   * What providers name as their `type`. Of profiles with one id, the last wins.
   */
  id?: string;
  /**
   * A policy entry's name, for people.
   */
  name?: string;
  /**
   * For people.
   */
  display_name?: string;
  /**
   * For people.
   */
  description?: string;
  /**
   * For people.
   */
  category?: string;
  /**
   * What a provider of this type gives.
   */
  credentials?: {
    name?: string;
    description?: string;
    /**
     * The variables that may hold it.
     */
    env_vars?: string[];
    /**
     * A run fails without it.
     */
    required?: boolean;
    /**
     * How clients send it. Placeholders are swapped in headers only.
     */
    auth_style?: "bearer" | "basic" | "header";
    header_name?: string;
  }[];
  /**
   * Where the sandbox may go.
   */
  endpoints?: WrittenEndpoint[];
  /**
   * Programs that may connect. This is not enforced, and gets a warning.
   */
  binaries?: (string | {})[];
  /**
   * For an OpenShell gateway.
   */
  inference_capable?: {
    [k: string]: unknown;
  };
  /**
   * For an OpenShell gateway.
   */
  discovery?: {
    [k: string]: unknown;
  };
  /**
   * For people.
   */
  annotations?: {
    [k: string]: unknown;
  };
  /**
   * For an OpenShell gateway.
   */
  resource_version?: {
    [k: string]: unknown;
  };
}
export interface WrittenEndpoint {
  /**
   * A name or an address. `*` stands for part of the first label, and `**` for several labels.
   */
  host: string;
  /**
   * The port.
   */
  port?: number;
  /**
   * Several ports.
   */
  ports?: (number | string)[];
  /**
   * The paths that this endpoint is for.
   */
  path?: string;
  /**
   * `tcp` is a tunnel that nothing inspects.
   */
  protocol?: "rest" | "graphql" | "tcp";
  /**
   * `skip` makes it a tunnel. The other values change nothing.
   */
  tls?: "skip" | "terminate" | "passthrough";
  /**
   * Always `enforce`. `audit` is refused.
   */
  enforcement?: "enforce" | "audit";
  /**
   * What is allowed, in place of `rules`.
   */
  access?: "read-only" | "read-write" | "full";
  /**
   * What is allowed, in place of `access`.
   *
   * @minItems 1
   */
  rules?: {
    allow: Rule;
  }[];
  /**
   * What is refused even so.
   */
  deny_rules?: Rule[];
  /**
   * The only addresses and CIDR ranges that the host may resolve to.
   */
  allowed_ips?: string[];
  /**
   * Lets a path hold `%2F`, as npm scopes need.
   */
  allow_encoded_slash?: boolean;
  /**
   * The largest GraphQL request. The default is 65536.
   */
  graphql_max_body_bytes?: number;
  /**
   * In a policy: the provider whose credentials are swapped here.
   */
  credential_binding?: {
    provider: string;
  };
}
export interface Rule {
  /**
   * An HTTP method, or `*`.
   */
  method?: string;
  /**
   * A pattern for the path.
   */
  path?: string;
  /**
   * A pattern for each named parameter, or `any:` with several.
   */
  query?: {
    [k: string]:
      | string
      | {
          /**
           * Patterns.
           */
          any: string[];
        };
  };
  /**
   * For GraphQL.
   */
  operation_type?: "query" | "mutation" | "subscription" | "*";
  /**
   * A pattern for the operation's name.
   */
  operation_name?: string;
  /**
   * Patterns for its root fields.
   */
  fields?: string[];
}

export const validate: ValidateFunction<ProfileFile>;
