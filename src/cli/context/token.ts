import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { FullsendError } from '../../domain/errors.js';
import { githubServer } from './server.js';

export function tokenInEnvironment(): string | undefined {
  return process.env.GH_TOKEN || process.env.GITHUB_TOKEN;
}

/** The token of the person at the terminal, if they have one. */
export async function findToken(): Promise<string | undefined> {
  const given = tokenInEnvironment();
  if (given) return given;
  const { host } = githubServer();
  return promisify(execFile)('gh', ['auth', 'token', '--hostname', host]).then(
    ({ stdout }) => stdout.trim(),
    () => undefined,
  );
}

export async function requireToken(): Promise<string> {
  const token = await findToken();
  if (token) return token;
  const { host } = githubServer();
  throw new FullsendError(`There is no token for ${host}.`, 'Set GH_TOKEN, or run `gh auth login`.');
}
