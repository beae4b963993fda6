import { FullsendError } from '../domain/errors.js';
import { sameName } from '../domain/names.js';
import { connectGitLab, type GitLab } from '../forge/gitlab/connect.js';
import { numberOf, withReferences } from '../forge/gitlab/numbers.js';
import { openJob, type Job, type JobOptions } from '../pipeline/job.js';
import type { Log } from '../text/log.js';
import { askGit, trustedDirOnDisk } from './checkout.js';
import type { TerminalHost } from './host.js';

export interface GitLabFlags {
  repo?: string | undefined;
  gitlabUrl?: string | undefined;
}

const PUBLIC_HOST = 'gitlab.com';

/** Its log writes merge requests as GitLab does. */
export async function connect(
  host: TerminalHost,
  flags: GitLabFlags,
): Promise<{ gitlab: GitLab; log: Log; isOrigin: boolean }> {
  const { CI_SERVER_URL, CI_PROJECT_PATH, FULLSEND_FORGE_TOKEN, GITLAB_TOKEN } = process.env;
  const [, originHost = PUBLIC_HOST, origin] =
    /^(?:\w+:\/\/)?(?:[^@/]+@)?([^:/]+)(?::\d+\/|[:/])(.+?)(?:\.git)?\/?$/.exec(
      await askGit(['remote', 'get-url', 'origin']),
    ) ?? [];
  const repo = flags.repo ?? (CI_PROJECT_PATH || origin);
  if (!repo) throw new FullsendError('This folder has no `origin` remote.', 'Name the project with --repo.');
  // A token is sent to no server that was only guessed.
  const serverUrl =
    flags.gitlabUrl ?? (CI_SERVER_URL || (originHost === PUBLIC_HOST && `https://${PUBLIC_HOST}`));
  if (!serverUrl)
    throw new FullsendError(
      `This checkout is not from ${PUBLIC_HOST}.`,
      "Give your GitLab's address with --gitlab-url.",
    );

  const log: Log = {
    info: (message) => host.log.info(withReferences(message)),
    warn: (message) => host.log.warn(withReferences(message)),
    error: (message) => host.log.error(withReferences(message)),
  };
  const gitlab = connectGitLab({ serverUrl, repo, token: FULLSEND_FORGE_TOKEN || GITLAB_TOKEN || '', log });
  return { gitlab, log, isOrigin: sameName(origin ?? '', repo) };
}

/** Their checkout's configuration counts only for the project that it is a checkout of. */
export async function openOnGitLab(
  host: TerminalHost,
  flags: GitLabFlags & { fullsendDir?: string } & JobOptions['fetching'],
): Promise<{ job: Job; login: string }> {
  const { gitlab: forges, log, isOrigin } = await connect(host, flags);
  const trusted = await forges.control.trustedFiles('.fullsend');
  const onDisk =
    flags.fullsendDir || isOrigin ? await trustedDirOnDisk(flags.fullsendDir, trusted, log) : undefined;
  const job = await openJob({
    ...{ ...host, log, forges },
    token: process.env.GH_TOKEN,
    fetching: flags,
    role: 'triage',
    trustedSha: trusted.sha,
    fullsendDir: onDisk ?? '.fullsend',
    fromDisk: onDisk !== undefined,
  });
  return { job, login: trusted.dispatcher };
}

/** `!5` is a merge request and `#5` an issue. A bare number is the kind that the agent usually works on. */
export function numberOnGitLab(agent: string, typed = ''): number {
  const usual = ['review', 'fix', 'retro'].includes(agent.toLowerCase()) ? '!' : '#';
  const [, sign = usual, iid] = /^([#!])?([1-9]\d{0,7})$/.exec(typed) ?? [];
  if (iid) return numberOf(sign === '!' ? 'pull' : 'issue', Number(iid));
  throw new FullsendError(
    typed ? `"${typed}" is not a number.` : 'No number was given.',
    "Give '#5' for an issue or '!5' for a merge request.",
  );
}
