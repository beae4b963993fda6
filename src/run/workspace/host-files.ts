import { existsSync } from 'node:fs';
import { isAbsolute, posix } from 'node:path';
import type { Harness } from '../../config/harness.js';
import { isModelKey, isRunnerOnly, MODEL_ACCESS, referencesIn } from '../../config/reserved-names.js';
import { FullsendError } from '../../domain/errors.js';
import { expand, lookUp, substitute } from '../expansion.js';
import { secretsIn } from '../host.js';
import { locate } from '../project.js';
import { nameOf, readResource } from '../harness-files.js';
import { FORGE_TOKENS, type Site } from '../site.js';
import { escapeForShell } from './env-file.js';

export type HostFileEntry = NonNullable<Harness['host_files']>[number];

export interface HostFile {
  dest: string;
  content: Buffer;
  mode: number;
  /** The text as written, if `content` is an expansion of it. */
  template?: string;
}

const DURABLE = /-----BEGIN [A-Z ]*PRIVATE KEY|"type"\s*:\s*"(?:service_account|authorized_user)"/;

/** Undefined for a file that stays out of the sandbox. */
export async function readHostFile(entry: HostFileEntry, site: Site): Promise<HostFile | undefined> {
  const { project, references, log } = site;
  const named = referencesIn(entry.src);
  if (named.some((name) => MODEL_ACCESS.includes(name))) {
    log.info(`${entry.dest} is not copied into the sandbox: the proxy holds the model's credentials.`);
    return undefined;
  }
  if (entry.optional && named.some((name) => !lookUp(name, references))) return undefined;
  const src = expand(entry.src, `the host file ${entry.dest}`, references);
  if (entry.optional && !existsSync(isAbsolute(src) ? src : locate(project, src))) return undefined;

  const read = await readResource(project, src);
  const dest = posix.normalize(entry.dest);
  const file: HostFile = { dest, content: read.content, mode: dest.includes('/bin/') ? 0o755 : read.mode };
  if (entry.expand) {
    file.template = new TextDecoder().decode(read.content);
    file.content = Buffer.from(
      substitute(file.template, (name) => escapeForShell(lookUp(name, references) ?? '')),
    );
  }
  await checkCredentials(file.content, { name: nameOf(project, src), allowed: entry.allow_durable, site });
  return file;
}

async function checkCredentials(
  content: Buffer,
  { name, allowed, site }: { name: string; allowed: boolean | undefined; site: Site },
): Promise<void> {
  const holds = (secret: string) =>
    secret !== '' && (content.includes(secret) || content.includes(escapeForShell(secret)));
  if ((await ourCredentials(site)).some(holds)) {
    throw new FullsendError(
      `The host file ${name} holds the model's credential or a forge token, which never enter the sandbox.`,
      'Take it out: the proxy adds both to the requests that it allows.',
    );
  }
  if (!allowed && (site.secrets.some(holds) || DURABLE.test(content.toString('latin1')))) {
    throw new FullsendError(
      `The host file ${name} holds a credential, which the agent could read.`,
      'Use a provider for it, or set `allow_durable: true` on its `host_files` entry.',
    );
  }
}

/** The secrets that fullsend itself was given or has made, as against those that the job holds for other ends. */
async function ourCredentials({ environment, secrets, project }: Site): Promise<string[]> {
  const isOurs = (name: string) => isModelKey(name) || isRunnerOnly(name) || FORGE_TOKENS.includes(name);
  const given = secretsIn(Object.fromEntries(Object.entries(environment).filter(([name]) => isOurs(name))));
  const inJob = secretsIn(environment);
  const keyFile = environment.GOOGLE_APPLICATION_CREDENTIALS;
  const key =
    keyFile && isAbsolute(keyFile) && existsSync(keyFile) ? await readResource(project, keyFile) : undefined;
  return [
    ...given,
    ...secrets.filter((secret) => !inJob.includes(secret)),
    key?.content.toString().trim() ?? '',
  ];
}
