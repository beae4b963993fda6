import { sameName } from '../../domain/names.js';
import { connectGitHub, type GitHubOptions } from '../../forge/github/connect.js';
import { githubHosts, oidcOf } from '../../forge/github/hosts.js';
import type { Attached, Terminal } from '../../forge/terminal.js';
import { repoIn, requireRepo } from './checkout.js';
import { requireToken } from './token.js';

/** The named repository, or the checkout's, with the person's token. */
export async function connectionOf(
  host: Pick<Terminal, 'log' | 'secrets'>,
  named: string | undefined,
): Promise<GitHubOptions> {
  const repo = await requireRepo(named);
  const hosts = githubHosts(process.env);
  const token = await requireToken();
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
    isOrigin: sameName((await repoIn(originUrl)) ?? '', connection.repo),
    token: connection.token,
  };
}
