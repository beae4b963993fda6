import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { FullsendError } from '../domain/errors.js';
import { Git } from '../git/git.js';

export function gitHere(): Git {
  return new Git(process.cwd(), process.env);
}

/** Empty where the answer is no, as it is outside a checkout. */
export function askGit(args: string[]): Promise<string> {
  return gitHere().text(args, { tolerate: [1, 2, 128] });
}

/** The configuration on disk, so that a change can be tried before it merges. Undefined outside a checkout. */
export async function fullsendDirOnDisk(flag: string | undefined): Promise<string | undefined> {
  if (flag && !existsSync(flag))
    throw new FullsendError(`The folder ${flag} does not exist.`, 'Correct --fullsend-dir.');
  if (flag) return flag;
  if (existsSync('.git')) return '.fullsend';
  const top = await askGit(['rev-parse', '--show-toplevel']);
  return top ? relative(process.cwd(), join(top, '.fullsend')) : undefined;
}

/** As owner/name. */
export async function originRepo(folder = '.'): Promise<string | undefined> {
  const url = await askGit(['-C', folder, 'remote', 'get-url', 'origin']);
  return /([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(url)?.[1];
}

export async function gitAtRoot(): Promise<Git> {
  const top = await askGit(['rev-parse', '--show-toplevel']);
  if (top) return gitHere().at(top);
  throw new FullsendError(
    'This folder is not in a git checkout.',
    'Go to your repository, or run `git init`.',
  );
}
