import { readFileSync } from 'node:fs';
import { dirname, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { error, getInput, info, setSecret, warning } from '@actions/core';
import { FullsendError, messageOf } from '../domain/errors.js';
import type { ForgeEvent } from '../domain/event.js';
import type { Forges } from '../forge/forge.js';
import { connectGitHub } from '../forge/github/connect.js';
import { githubHosts } from '../forge/github/hosts.js';
import { parseWebhook } from '../forge/github/webhook.js';
import { plainLog } from '../text/log.js';

const COMMANDS = ['auto', 'route'] as const;

/** The step's inputs and the job around it, read once. */
export interface Setting {
  command: (typeof COMMANDS)[number];
  forges: Forges;
  token: string;
  /** Tokens that were made for this job. The list grows. */
  secrets: string[];
  fullsendDir: string;
  appSet: string | undefined;
  dryRun: boolean;
  run: { id: string; attempt: number; url: string };
}

export const log = plainLog((message, level) => ({ info, warn: warning, error })[level](message));
export const installRoot = dirname(dirname(dirname(fileURLToPath(import.meta.url))));

const { env } = process;
const workflowFile = /([^/]+\.ya?ml)@/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[1];

function input(name: string): string | undefined {
  return getInput(name) || undefined;
}

function choice<Value extends string>(name: string, values: readonly [Value, ...Value[]]): Value {
  const given = input(name)?.toLowerCase() ?? values[0];
  const value = values.find((candidate) => candidate === given);
  if (value) return value;
  throw new FullsendError(`The input \`${name}\` is "${given}".`, `Use one of: ${values.join(', ')}.`);
}

export function readSetting(): Setting {
  const repo = env.GITHUB_REPOSITORY ?? '';
  const hosts = githubHosts(env);
  const token = input('github-token') ?? env.GITHUB_TOKEN ?? '';
  const appSet = input('app-set');
  const { ACTIONS_ID_TOKEN_REQUEST_URL: oidcUrl, ACTIONS_ID_TOKEN_REQUEST_TOKEN: oidcToken } = env;
  const secrets = [token];
  const forges = connectGitHub({
    ...{ repo, token, appSet, workflowFile, log, ...hosts },
    appId: input('app-id'),
    privateKey: input('private-key'),
    mintUrl: input('mint-url'),
    oidc: oidcUrl && oidcToken ? { url: oidcUrl, token: oidcToken } : undefined,
    onSecret(secret) {
      setSecret(secret);
      secrets.push(secret);
    },
  });
  const id = env.GITHUB_RUN_ID ?? '0';
  return {
    ...{ forges, token, secrets, appSet },
    command: choice('command', COMMANDS),
    fullsendDir: posix.normalize(input('fullsend-dir') ?? '.fullsend').replace(/\/$/, ''),
    dryRun: choice('dry-run', ['false', 'true']) === 'true',
    run: {
      id,
      attempt: Number(env.GITHUB_RUN_ATTEMPT ?? 1),
      url: `${hosts.serverUrl}/${repo}/actions/runs/${id}`,
    },
  };
}

export function readEvent(): ForgeEvent {
  const path = env.GITHUB_EVENT_PATH ?? '';
  let payload: unknown;
  try {
    payload = JSON.parse(readFileSync(path, 'utf8'));
  } catch (cause) {
    throw new FullsendError(
      `The event in GITHUB_EVENT_PATH (${path}) cannot be read: ${messageOf(cause)}.`,
      'Point it at the JSON payload that GitHub sent.',
      { cause },
    );
  }
  const inputs = {
    agent: input('agent'),
    number: input('number'),
    instruction: input('instruction'),
    handoff: input('handoff'),
  };
  return parseWebhook(env.GITHUB_EVENT_NAME ?? '', payload, { ...inputs, workflowFile });
}
