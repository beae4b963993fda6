import { dirname, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { error, getInput, info, setSecret, warning } from '@actions/core';
import { FullsendError } from '../domain/errors.js';
import { isKillSwitchOn } from '../domain/kill-switch.js';
import type { Forges } from '../forge/forge.js';
import { connectGitHub } from '../forge/github/connect.js';
import { githubHosts, oidcOf } from '../forge/github/hosts.js';
import { plainLog } from '../text/log.js';

/** The step's inputs and the job around it, read once. */
export interface Setting {
  forges: Forges;
  /** Whether the inputs name an App or a mint. */
  hasIssuer: boolean;
  /** `mint_url` in config.yaml, where that is the identity. */
  configuredMint: string | undefined;
  token: string;
  /** Tokens that were made for this job. The list grows. */
  secrets: string[];
  fullsendDir: string;
  appSet: string | undefined;
  dryRun: boolean;
  /** Not all who can see this job may see its issue, so its logs and artifacts must not tell of it. */
  confidential?: boolean;
  run: { id: string; attempt: number; url: string };
}

export const log = plainLog((message, level) => ({ info, warn: warning, error })[level](message));
export const installRoot = dirname(dirname(dirname(fileURLToPath(import.meta.url))));

const { env } = process;
export const workflowFile = /([^/]+\.ya?ml)@/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[1];

/** Why nothing may run, if the switch is on. */
export const killSwitch = isKillSwitchOn(env.FULLSEND_KILL_SWITCH)
  ? 'The variable FULLSEND_KILL_SWITCH is on. Delete it to let agents run.'
  : undefined;

export function input(name: string): string | undefined {
  return getInput(name) || undefined;
}

function choice<Value extends string>(name: string, values: readonly [Value, ...Value[]]): Value {
  const given = input(name)?.toLowerCase() ?? values[0];
  const value = values.find((candidate) => candidate === given);
  if (value) return value;
  throw new FullsendError(`The input \`${name}\` is "${given}".`, `Use one of: ${values.join(', ')}.`);
}

export function readCommand() {
  return choice('command', [
    'auto',
    'route',
    'sandbox',
    'run',
    'publish',
    'finalize',
    'poll',
    'validate',
    'spec-check',
    'spec-schedule',
  ]);
}

/** With `self`, the job knows our identity's comments and never acts as it, whatever its inputs say. */
export function readSetting({
  self,
  configuredMint,
}: { self?: string[]; configuredMint?: string } = {}): Setting {
  const repo = env.GITHUB_REPOSITORY ?? '';
  const hosts = githubHosts(env);
  const token = input('github-token') ?? env.GITHUB_TOKEN ?? '';
  const appSet = input('app-set');
  const secrets = [token];
  const issuer = {
    appId: input('app-id'),
    privateKey: input('private-key'),
    mintUrl: input('mint-url') ?? configuredMint,
  };
  const forges = connectGitHub({
    ...{ repo, token, appSet, workflowFile, log, ...hosts },
    ...(self ? { self } : issuer),
    oidc: oidcOf(env),
    onSecret(secret) {
      setSecret(secret);
      secrets.push(secret);
    },
  });
  const id = env.GITHUB_RUN_ID ?? '0';
  return {
    ...{ forges, token, secrets, appSet, configuredMint },
    hasIssuer: Object.values(issuer).some(Boolean),
    fullsendDir: posix.normalize(input('fullsend-dir') ?? '.fullsend').replace(/\/$/, ''),
    dryRun: choice('dry-run', ['false', 'true']) === 'true',
    run: {
      id,
      attempt: Number(env.GITHUB_RUN_ATTEMPT ?? 1),
      url: `${hosts.serverUrl}/${repo}/actions/runs/${id}`,
    },
  };
}
