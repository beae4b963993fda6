import { FullsendError } from '../domain/errors.js';
import { sameName } from '../domain/names.js';
import { connectGitHub, type GitHubOptions } from '../forge/github/connect.js';
import { githubHosts, oidcOf } from '../forge/github/hosts.js';
import type { Attached, Terminal } from '../forge/terminal.js';
import { originRepo, repoIn } from './checkout.js';
import { findToken } from './token.js';

/** The named repository, or the checkout's, with the person's token. */
export async function connectionOf(
  host: Pick<Terminal, 'log' | 'secrets'>,
  named: string | undefined,
): Promise<GitHubOptions> {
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

export async function attach(terminal: Terminal): Promise<Attached> {
  const { flags, environment, originUrl, log } = terminal;
  const connection = await connectionOf(terminal, flags.repo);
  const mintUrl = flags.mintUrl ?? environment.FULLSEND_MINT_URL;
  return {
    forges: connectGitHub({ ...connection, mintUrl, oidc: oidcOf(environment) }),
    log,
    isOrigin: sameName(repoIn(originUrl) ?? '', connection.repo),
    token: connection.token,
  };
}
