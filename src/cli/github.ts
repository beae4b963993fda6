import { FullsendError } from '../domain/errors.js';
import { sameName } from '../domain/names.js';
import { connectGitHub, type GitHubOptions } from '../forge/github/connect.js';
import { githubHosts } from '../forge/github/hosts.js';
import { openJob, type Job, type JobOptions } from '../pipeline/job.js';
import { originRepo, trustedDirOnDisk } from './checkout.js';
import type { TerminalHost } from './host.js';
import { findToken } from './token.js';

/** The named repository, or the checkout's, with the person's token. */
export async function connectionOf(host: TerminalHost, named: string | undefined): Promise<GitHubOptions> {
  const repo = named ?? (await originRepo()) ?? process.env.GITHUB_REPOSITORY;
  if (!repo)
    throw new FullsendError(
      'This folder has no `origin` remote.',
      'Name the repository with --repo, or use --local.',
    );

  const hosts = githubHosts(process.env);
  const token = await findToken();
  if (!token)
    throw new FullsendError(
      `There is no token for ${new URL(hosts.serverUrl).host}.`,
      'Set GH_TOKEN, run `gh auth login`, or use --local.',
    );
  host.secrets.push(token);
  return { ...hosts, repo, token, log: host.log, onSecret: (secret) => host.secrets.push(secret) };
}

/** Acts as the person at the terminal. Their checkout's configuration counts only for the repository that it is a checkout of. */
export async function openOnGitHub(
  host: TerminalHost,
  flags: { repo?: string; fullsendDir?: string; mintUrl?: string } & JobOptions['fetching'],
): Promise<{ job: Job; login: string }> {
  const origin = await originRepo();
  const connection = await connectionOf(host, flags.repo);
  const { repo, token } = connection;
  const { ACTIONS_ID_TOKEN_REQUEST_URL: oidcUrl, ACTIONS_ID_TOKEN_REQUEST_TOKEN: oidcToken } = process.env;
  const forges = connectGitHub({
    mintUrl: flags.mintUrl ?? process.env.FULLSEND_MINT_URL,
    oidc: oidcUrl && oidcToken ? { url: oidcUrl, token: oidcToken } : undefined,
    ...connection,
  });
  const trusted = await forges.control.trustedFiles('.fullsend');
  const onDisk =
    flags.fullsendDir || sameName(origin ?? '', repo)
      ? await trustedDirOnDisk(flags.fullsendDir, trusted, host.log)
      : undefined;
  const job = await openJob({
    ...host,
    forges,
    token,
    fetching: flags,
    role: 'triage',
    trustedSha: trusted.sha,
    fullsendDir: onDisk ?? '.fullsend',
    fromDisk: onDisk !== undefined,
  });
  return { job, login: trusted.dispatcher };
}
