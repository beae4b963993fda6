import { execFile } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { promisify } from 'node:util';
import { FullsendError } from '../../domain/errors.js';
import { withSlashes } from '../../domain/platform.js';
import { Git } from '../../git/git.js';
import { splitRemoteUrl } from '../../git/remote-url.js';
import type { Log } from '../../text/log.js';
import { githubServer } from './server.js';

/** One for the process, so that whose repositories are trusted is found out once. */
const git = new Git('.', process.env);

export function gitHere(): Git {
  return git.at(process.cwd());
}

/** Empty where the answer is no, as it is outside a checkout. */
export function askGit(args: string[]): Promise<string> {
  return gitHere().text(args, { tolerate: [1, 2, 128] });
}

/** The configuration on disk, so that a change can be tried before it merges. Undefined outside a checkout. */
export async function fullsendDirOnDisk(flag: string | undefined): Promise<string | undefined> {
  if (flag && !existsSync(flag))
    throw new FullsendError(`The folder ${flag} does not exist.`, 'Correct --fullsend-dir.');
  if (flag && !statSync(flag).isDirectory())
    throw new FullsendError(`${flag} is a file.`, 'Give --fullsend-dir the folder that holds config.yaml.');
  if (flag) return withSlashes(flag);
  if (existsSync('.git')) return '.fullsend';
  const top = await askGit(['rev-parse', '--show-toplevel']);
  return top ? withSlashes(relative(process.cwd(), join(top, '.fullsend'))) : undefined;
}

/** As owner/name. */
export async function originRepo(folder = '.'): Promise<string | undefined> {
  return repoIn(await askGit(['-C', folder, 'remote', 'get-url', 'origin']));
}

/** Undefined for another server's repository, since GitHub may have a stranger's of the same name. */
export async function repoIn(url: string): Promise<string | undefined> {
  const { host = '' } = splitRemoteUrl(url);
  if (/\w\.\w/.test(host) && !isGitHub(host) && !isGitHub(await behindAlias(host))) return undefined;
  return /([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(url)?.[1];
}

/** The named repository, or the checkout's, or the workflow's. */
export async function requireRepo(named: string | undefined, how = 'with --repo'): Promise<string> {
  const repo = named ?? (await originRepo()) ?? process.env.GITHUB_REPOSITORY;
  if (repo) return repo;
  throw new FullsendError(
    `This folder has no \`origin\` remote on ${githubServer().hostname}.`,
    `Name the repository ${how}. For another server, set GITHUB_SERVER_URL and GITHUB_API_URL, or add --forge gitlab.`,
  );
}

function isGitHub(host: string): boolean {
  return `.${host.toLowerCase()}`.endsWith(`.${githubServer().hostname}`);
}

/** What the user's SSH settings make of a name. It opens no connection. */
async function behindAlias(host: string): Promise<string> {
  const { stdout } = await promisify(execFile)('ssh', ['-G', '--', host]).catch(() => ({ stdout: '' }));
  return /^hostname (.+)$/m.exec(stdout)?.[1] ?? host;
}

export async function gitAtRoot(): Promise<Git> {
  const top = await askGit(['rev-parse', '--show-toplevel']);
  if (top) return gitHere().at(top);
  throw new FullsendError(
    'This folder is not in a git checkout.',
    'Go to your repository, or run `git init`.',
  );
}

/**
 * The folder on disk that a run may obey, if there is one. It can name host scripts, files and variables, and a
 * checked-out branch may be anyone's.
 */
export async function trustedDirOnDisk(
  flag: string | undefined,
  trusted: { branch: string; sha: string },
  log: Log,
): Promise<string | undefined> {
  const folder = await fullsendDirOnDisk(flag);
  if (flag || !folder) return folder;
  if (!(await hasOwnCommits(trusted.branch, trusted.sha))) return folder;
  if (existsSync(folder) && (await differsFrom(trusted.sha, folder)))
    log.info(
      `The configuration comes from ${trusted.branch}. To trust this branch's, add --fullsend-dir ${folder}.`,
    );
  return undefined;
}

/** Whether what is checked out has a commit that neither the branch nor these commits have. */
export async function hasOwnCommits(branch: string, ...commits: string[]): Promise<boolean> {
  const known = [...commits, `refs/heads/${branch}`, `refs/remotes/origin/${branch}`];
  return Boolean(
    await gitHere().text(['rev-list', '--max-count=1', '--ignore-missing', 'HEAD', '--not', ...known, '--']),
  );
}

/** A commit that has not been fetched counts as different. */
async function differsFrom(sha: string, folder: string): Promise<boolean> {
  const [{ code }, untracked] = await Promise.all([
    gitHere().run(['--no-optional-locks', 'diff', '--quiet', sha, '--', folder], { tolerate: [1, 128] }),
    askGit(['ls-files', '--others', '--exclude-standard', '--', folder]),
  ]);
  return code !== 0 || untracked !== '';
}
