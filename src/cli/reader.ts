import type { Forge } from '../forge/forge.js';
import { connectGitHub } from '../forge/github/connect.js';
import { githubHosts } from '../forge/github/hosts.js';
import { log } from './terminal.js';

/** GitHub as one token sees it. */
export function readerOf(repo: string, token: string): Forge {
  return connectGitHub({ ...githubHosts(process.env), repo, token, log, onSecret: () => undefined }).control;
}
