import type { Attached, Terminal } from '../../forge/terminal.js';
import { openJob, type Job, type JobOptions } from '../../pipeline/job.js';
import { askGit, trustedDirOnDisk } from './checkout.js';
import { FORGES, type ForgeName } from './forges.js';
import type { TerminalHost } from './host.js';

export type JobFlags = { fullsendDir?: string } & JobOptions['fetching'];

/** It acts as the person at the terminal. */
export interface PersonalJob {
  job: Job;
  login: string;
}

interface Site extends Attached {
  /** Whose configuration is trusted, where that is not the forge's default branch. */
  configuredBy?: { branch: string; sha: string };
}

export async function terminalOf(host: TerminalHost, flags: Terminal['flags']): Promise<Terminal> {
  return { ...host, flags, originUrl: await askGit(['remote', 'get-url', 'origin']) };
}

export async function openOnForge(
  host: TerminalHost,
  flags: Terminal['flags'] & JobFlags & { forge?: ForgeName },
): Promise<PersonalJob> {
  const forge = await FORGES[flags.forge ?? 'github']();
  return openPersonalJob(host, await forge.attach(await terminalOf(host, flags)), flags);
}

/** A checkout's configuration counts only for the repository that it is a checkout of. */
export async function openPersonalJob(
  host: TerminalHost,
  { isOrigin, configuredBy, ...attached }: Site,
  flags: JobFlags,
): Promise<PersonalJob> {
  const trusted = await attached.forges.control.trustedFiles('.fullsend');
  const source = configuredBy ?? trusted;
  const onDisk =
    flags.fullsendDir || isOrigin
      ? await trustedDirOnDisk(flags.fullsendDir, source, attached.log)
      : undefined;
  const job = await openJob({
    ...host,
    ...attached,
    fetching: flags,
    role: 'triage',
    trustedSha: trusted.sha,
    folderSha: source.sha,
    fullsendDir: onDisk ?? '.fullsend',
    fromDisk: onDisk !== undefined,
  });
  return { job, login: trusted.dispatcher };
}
