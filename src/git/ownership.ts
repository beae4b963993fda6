// Git refuses a repository that another user owns, unless `safe.directory` in the machine's configuration vouches for it.
import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Environment } from '../domain/environment.js';
import { FullsendError } from '../domain/errors.js';

const REFUSAL = /^fatal: detected dubious ownership in repository at '(.+)'$/m;
/** What leads git to the user's configuration, and to who the user is. */
const PERSONAL = /^(PATH|HOME|USERPROFILE|XDG_CONFIG_HOME|GIT_CONFIG_\w+|SUDO_UID)$/i;

export function foreignRepository(stderr: string): string | undefined {
  return REFUSAL.exec(stderr)?.[1];
}

/** Asks git as the user has set it up, with a command that runs nothing of the repository's. */
export async function requireTrusted(repository: string, environment: Environment): Promise<void> {
  const folder = repository.replace(/\/\.git$/, '');
  const env = Object.fromEntries(Object.entries(environment).filter(([name]) => PERSONAL.test(name)));
  await promisify(execFile)('git', ['-C', folder, 'rev-parse', '--git-dir'], { env }).catch(
    (cause: unknown) => {
      throw new FullsendError(
        `${folder} belongs to another user, so git refuses to read it.`,
        `If you trust them, run \`git config --global --add safe.directory ${folder}\`.`,
        { cause },
      );
    },
  );
}

/** Through a file, because git passes no other kind of setting on to the git that serves a fetch from a folder. */
export async function trusting<T>(
  repositories: Set<string>,
  work: (env: Record<string, string>) => Promise<T>,
): Promise<T> {
  if (repositories.size === 0) return work({});
  const folder = await mkdtemp(join(tmpdir(), 'fullsend-git-'));
  try {
    const lines = [...repositories].map((path) => `directory = ${JSON.stringify(path)}\n`);
    await writeFile(join(folder, 'config'), `[safe]\n${lines.join('')}`);
    return await work({ GIT_CONFIG_GLOBAL: join(folder, 'config') });
  } finally {
    await rm(folder, { recursive: true });
  }
}
