import { FullsendError } from '../../domain/errors.js';
import { sameName } from '../../domain/names.js';
import { splitRemoteUrl } from '../../git/remote-url.js';
import type { Log } from '../../text/log.js';
import type { Attached, Terminal } from '../terminal.js';
import { connectGitLab, type GitLab } from './connect.js';
import { numberOf, withReferences } from './numbers.js';

const PUBLIC_HOST = 'gitlab.com';

export function attach({ flags, environment, originUrl, ...host }: Terminal): Attached & { forges: GitLab } {
  const { CI_SERVER_URL, CI_PROJECT_PATH, FULLSEND_FORGE_TOKEN, GITLAB_TOKEN, GH_TOKEN } = environment;
  const { host: originHost = PUBLIC_HOST, path: origin } = splitRemoteUrl(originUrl);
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
  const forges = connectGitLab({ serverUrl, repo, token: FULLSEND_FORGE_TOKEN || GITLAB_TOKEN || '', log });
  return { forges, log, isOrigin: sameName(origin ?? '', repo), token: GH_TOKEN };
}

/** `!5` is a merge request and `#5` an issue. A bare number is the kind that the agent usually works on. */
export function numberTyped(agent: string, typed = ''): number {
  const usual = ['review', 'fix', 'retro'].includes(agent.toLowerCase()) ? '!' : '#';
  const [, sign = usual, iid] = /^([#!])?([1-9]\d{0,7})$/.exec(typed) ?? [];
  if (iid) return numberOf(sign === '!' ? 'pull' : 'issue', Number(iid));
  throw new FullsendError(
    typed ? `"${typed}" is not a number.` : 'No number was given.',
    "Give '#5' for an issue or '!5' for a merge request.",
  );
}
