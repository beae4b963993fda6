import { githubHosts } from '../../forge/github/hosts.js';

/** The GitHub that this terminal is set to. */
export function githubServer(): URL {
  return new URL(githubHosts(process.env).serverUrl);
}
