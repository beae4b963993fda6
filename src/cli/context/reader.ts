import { ACTIONS_BOT, roleBots } from '../../domain/role-bots.js';
import type { Forge } from '../../forge/forge.js';
import { connectGitHub } from '../../forge/github/connect.js';
import { githubHosts } from '../../forge/github/hosts.js';
import { log } from '../terminal.js';

/** GitHub as one token sees it. */
export function readerOf(repo: string, token: string, self?: string[]): Forge {
  return connectGitHub({ ...githubHosts(process.env), repo, token, self, log, onSecret: () => undefined })
    .control;
}

/** Whose receipts count. They are the workflows', not those of the person at the terminal. */
export function writersIn(repo: string, identity: string | undefined): string[] {
  const [owner = ''] = repo.split('/');
  return identity ? [identity] : [ACTIONS_BOT, ...roleBots(owner, process.env.FULLSEND_APP_SET)];
}
