import type { Terminal } from '../forge/terminal.js';
import { openJob, type Job, type JobOptions } from '../pipeline/job.js';
import { askGit, trustedDirOnDisk } from './checkout.js';
import { FORGES, type ForgeName } from './forges.js';
import type { TerminalHost } from './host.js';

export async function terminalOf(host: TerminalHost, flags: Terminal['flags']): Promise<Terminal> {
  return { ...host, flags, originUrl: await askGit(['remote', 'get-url', 'origin']) };
}

/** Acts as the person at the terminal. Their checkout's configuration counts only for the repository that it is a checkout of. */
export async function openOnForge(
  host: TerminalHost,
  flags: Terminal['flags'] & { forge?: ForgeName; fullsendDir?: string } & JobOptions['fetching'],
): Promise<{ job: Job; login: string }> {
  const forge = await FORGES[flags.forge ?? 'github']();
  const { isOrigin, ...attached } = await forge.attach(await terminalOf(host, flags));
  const trusted = await attached.forges.control.trustedFiles('.fullsend');
  const onDisk =
    flags.fullsendDir || isOrigin
      ? await trustedDirOnDisk(flags.fullsendDir, trusted, attached.log)
      : undefined;
  const job = await openJob({
    ...host,
    ...attached,
    fetching: flags,
    role: 'triage',
    trustedSha: trusted.sha,
    fullsendDir: onDisk ?? '.fullsend',
    fromDisk: onDisk !== undefined,
  });
  return { job, login: trusted.dispatcher };
}
