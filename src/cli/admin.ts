import { FullsendError } from '../domain/errors.js';
import { RepositoryAdmin } from '../forge/github/admin.js';
import { githubHosts } from '../forge/github/hosts.js';
import { log } from './terminal.js';
import { findToken } from './token.js';

let finding: ReturnType<typeof findToken> | undefined;

/** A repository's settings, as the person at the terminal may see them. */
export async function openAdmin(repo: string | undefined): Promise<RepositoryAdmin> {
  if (!repo)
    throw new FullsendError('This folder has no `origin` remote.', 'Name the repository with --repo.');
  const token = await (finding ??= findToken());
  if (!token)
    throw new FullsendError('There is no token for GitHub.', 'Set GH_TOKEN, or run `gh auth login`.');
  return new RepositoryAdmin(repo, { ...githubHosts(process.env), token, log });
}
