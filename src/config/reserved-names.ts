import type { HarnessFile } from '#generated/harness';
import { errorAt, warningAt, type Diagnostic, type Place } from './diagnostic.js';
import type { KeyPath } from './yaml.js';

function names(list: string, prefix = ''): string[] {
  return list.split(/\s+/).map((name) => prefix + name);
}

/** Only the runner, or a provider, may read these. */
const RUNNER_ONLY = names(
  `GH_WORKFLOW_TOKEN ACTIONS_ID_TOKEN_REQUEST_URL ACTIONS_ID_TOKEN_REQUEST_TOKEN ACTIONS_RUNTIME_TOKEN
  FULLSEND_GITHUB_RUNNER_SECRETS FULLSEND_GITHUB_RUNNER_SECRETS_FILE`,
);

/** The model's credentials, and what would lead a runtime past the proxy that adds them. */
export const MODEL_ACCESS = [
  ...names(`ANTHROPIC_API_KEY ANTHROPIC_AUTH_TOKEN ANTHROPIC_BASE_URL CLAUDE_CODE_OAUTH_TOKEN CLAUDE_CODE_USE_VERTEX
  CLAUDE_CODE_USE_BEDROCK OPENAI_API_KEY GOOGLE_APPLICATION_CREDENTIALS GCP_OIDC_TOKEN_FILE`),
  ...names('OPENAI_API_KEY INFERENCE_GATEWAY_API_KEY GCP_OIDC_AUTH_FILE', 'FULLSEND_'),
];

const RESERVED = new Set([
  ...RUNNER_ONLY,
  ...MODEL_ACCESS,
  // These would redirect the sandbox's network, its trust, or the code that its programs load.
  ...names(`PATH HOME SHELL BASH_ENV ENV IFS CDPATH PROMPT_COMMAND HOSTALIASES TRACEPARENT
  LD_PRELOAD LD_LIBRARY_PATH LD_AUDIT DYLD_INSERT_LIBRARIES
  HTTP_PROXY HTTPS_PROXY NO_PROXY ALL_PROXY SSL_CERT_FILE SSL_CERT_DIR CURL_CA_BUNDLE NODE_EXTRA_CA_CERTS
  GIT_SSH_COMMAND GIT_CONFIG_GLOBAL GIT_EXEC_PATH GIT_ASKPASS GIT_TEMPLATE_DIR GIT_SSL_CAINFO
  NODE_OPTIONS PYTHONPATH PYTHONSTARTUP JAVA_TOOL_OPTIONS RUBYOPT PERL5OPT`),
  ...names(
    `REPO NUMBER ROLE SLUG TRACE_ID TARGET_REPO_DIR CONTEXT_DIR OUTPUT_DIR OUTPUT_FILE OUTPUT_SCHEMA PERSONAS_FILE
    TIMEOUT_MINUTES ITERATION_DEADLINE FETCH_URL FETCH_TOKEN FORGE_API HOST_API
    TRIGGER_TOKEN GITLAB_TRIGGER_ACCOUNT_TOKEN WEBHOOK_SECRET GCP_OIDC_URL GCP_PROJECT_ID GCP_WIF_PROVIDER
    OPENAI_AUDIENCE OPENAI_IDENTITY_PROVIDER_ID OPENAI_SERVICE_ACCOUNT_ID`,
    'FULLSEND_',
  ),
]);

/** `${NAME}` or `$NAME`. */
export const REFERENCE = /\$(?:\{(\w+)\}|([A-Za-z_]\w*))/g;

export function referencesIn(text: string): string[] {
  return Array.from(text.matchAll(REFERENCE), ([, braced, bare]) => braced ?? bare ?? '');
}

export function isRunnerOnly(name: string): boolean {
  return RUNNER_ONLY.includes(name.toUpperCase());
}

/** Also the families of names that the other model providers read, and the action's inputs. */
export function isModelKey(name: string): boolean {
  return (
    MODEL_ACCESS.includes(name) || /^(INPUT_|AWS_|AZURE_OPENAI_|GEMINI_|GOOGLE_API_|OPENROUTER_)/.test(name)
  );
}

export function maySetInSandbox(name: string): boolean {
  return /^[A-Za-z_]\w*$/.test(name) && !RESERVED.has(name.toUpperCase());
}

/** What is wrong with the variables that one harness file sets and reads. */
export function variableDiagnostics(
  file: Pick<HarnessFile, 'env' | 'runner_env' | 'host_files' | 'validation_loop'>,
  placeOf: (...path: KeyPath) => Place,
): Diagnostic[] {
  const within = (map: Record<string, string> | undefined, ...path: KeyPath) =>
    Object.entries(map ?? {}).map(([name, text]) => ({ text, path: [...path, name] }));
  const expanded = [
    ...within(file.runner_env, 'runner_env'),
    ...within(file.env?.runner, 'env', 'runner'),
    ...within(file.env?.sandbox, 'env', 'sandbox'),
    ...(file.host_files ?? []).flatMap(({ src }, index) => ({
      text: src,
      path: ['host_files', index, 'src'],
    })),
    { text: file.validation_loop?.schema ?? '', path: ['validation_loop', 'schema'] },
  ];
  const refused = expanded.flatMap(({ text, path }) =>
    referencesIn(text)
      .filter(isRunnerOnly)
      .map((name) => errorAt(placeOf(...path), ...runnerOnlyRefusal(name))),
  );
  const dropped = Object.keys(file.env?.sandbox ?? {})
    .filter((name) => !maySetInSandbox(name))
    .map((name) =>
      warningAt(
        placeOf('env', 'sandbox', name),
        `\`${name}\` is ${RESERVED.has(name.toUpperCase()) ? 'reserved for the runner' : 'not a valid variable name'}, so it is left out of the sandbox.`,
        'Remove it from `env.sandbox`.',
      ),
    );
  return [...refused, ...dropped];
}

export function runnerOnlyRefusal(name: string): [problem: string, remedy: string] {
  return [
    `A harness may not read ${name}.`,
    name === 'GH_WORKFLOW_TOKEN'
      ? "Name it in a provider's `credentials`, or use GH_TOKEN."
      : 'Remove the reference.',
  ];
}
