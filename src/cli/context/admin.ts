import { RepositoryAdmin } from '../../forge/github/admin.js';
import { githubHosts } from '../../forge/github/hosts.js';
import { requireRepo } from './checkout.js';
import { log } from '../terminal.js';
import { requireToken } from './token.js';

let finding: Promise<string> | undefined;

/** A repository's settings, as the person at the terminal may see them. */
export async function openAdmin(named: string | undefined): Promise<RepositoryAdmin> {
  const repo = await requireRepo(named);
  const token = await (finding ??= requireToken());
  return new RepositoryAdmin(repo, { ...githubHosts(process.env), token, log });
}
