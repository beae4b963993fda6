import type { Harness } from '../config/harness.js';
import type { Environment } from '../domain/environment.js';
import { FullsendError } from '../domain/errors.js';

type Variables = Record<string, string>;

/** Names that would redirect the sandbox's network, its trust, or the code that its programs load. */
const RESERVED = new Set(
  `PATH HOME SHELL BASH_ENV ENV IFS CDPATH PROMPT_COMMAND HOSTALIASES TRACEPARENT
  LD_PRELOAD LD_LIBRARY_PATH LD_AUDIT DYLD_INSERT_LIBRARIES
  HTTP_PROXY HTTPS_PROXY NO_PROXY ALL_PROXY SSL_CERT_FILE SSL_CERT_DIR CURL_CA_BUNDLE NODE_EXTRA_CA_CERTS
  GIT_SSH_COMMAND GIT_CONFIG_GLOBAL GIT_EXEC_PATH GIT_ASKPASS GIT_TEMPLATE_DIR
  NODE_OPTIONS PYTHONPATH PYTHONSTARTUP JAVA_TOOL_OPTIONS RUBYOPT PERL5OPT
  OPENAI_API_KEY GH_WORKFLOW_TOKEN ACTIONS_ID_TOKEN_REQUEST_URL ACTIONS_ID_TOKEN_REQUEST_TOKEN`.split(/\s+/),
);

/** What the built-in steps read. A setting works whichever of the two maps it was put in. */
export function settingsOf({ env }: Harness, environment: Environment): Variables {
  const project = environment.FULLSEND_PROJECT_NUMBER;
  return {
    ...(project && { FULLSEND_PROJECT_NUMBER: project }),
    ...expand({ ...env?.sandbox, ...env?.runner }, environment),
  };
}

/** The harness's `env.sandbox` under the runner's own variables, and the names that were dropped. */
export function sandboxVariables(
  harness: Harness,
  { ours, environment, secrets }: { ours: Variables; environment: Environment; secrets: readonly string[] },
): { variables: Variables; dropped: string[] } {
  const wanted = Object.entries(expand(harness.env?.sandbox ?? {}, environment));
  const allowed = wanted.filter(
    ([name, value]) =>
      /^[A-Za-z_]\w*$/.test(name) &&
      !RESERVED.has(name.toUpperCase()) &&
      !(name.toUpperCase() in ours) &&
      !secrets.some((secret) => value.includes(secret)),
  );
  return {
    variables: { ...Object.fromEntries(allowed), ...ours },
    dropped: wanted.filter((entry) => !allowed.includes(entry)).map(([name]) => name),
  };
}

function expand(variables: Variables, environment: Environment): Variables {
  function valueOf(key: string, name: string): string {
    const value = environment[name];
    if (value !== undefined) return value;
    throw new FullsendError(
      `The harness sets ${key} from ${name}, which is not set.`,
      `Set ${name} in the step's \`env:\`, or remove ${key}.`,
    );
  }
  return Object.fromEntries(
    Object.entries(variables).map(([key, text]) => [
      key,
      text.replace(/\$(?:\{(\w+)\}|([A-Za-z_]\w*))/g, (_, braced?: string, bare?: string) =>
        valueOf(key, braced ?? bare ?? ''),
      ),
    ]),
  );
}
