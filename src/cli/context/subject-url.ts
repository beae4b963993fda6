import { FullsendError } from '../../domain/errors.js';
import { sameName } from '../../domain/names.js';
import { githubServer } from './server.js';

export function isWebAddress(text: string): boolean {
  return /^https?:\/\//i.test(text);
}

/** An issue or pull request, from its address as a browser shows it. */
export function subjectAt(url: string): { repo: string; number: number } {
  const { host } = githubServer();
  const [, named = '', repo, number] =
    /^https?:\/\/([^/]+)\/([\w.-]+\/[\w.-]+)\/(?:issues|pull)\/([1-9]\d{0,8})\b/i.exec(url) ?? [];
  if (repo && sameName(named, host)) return { repo, number: Number(number) };
  throw new FullsendError(
    `${url} is not an issue or pull request on ${host}.`,
    'Correct it, or set GITHUB_SERVER_URL and GITHUB_API_URL for another host.',
  );
}
