import { posix } from 'node:path';
import { loadConfig, type Config } from '../../config/config.js';
import type { Sources } from '../../config/files.js';
import type { Git } from '../../git/git.js';

/** From a commit, so that a pull request cannot choose how it is judged. `sources.label` is the folder in it. */
export async function settingsAt(git: Git, commit: string, sources: Sources): Promise<Config['spec_loop']> {
  async function repo(path: string): Promise<string | undefined> {
    const name = `${commit}:${posix.join(sources.label, path)}\n`;
    const found = await git.text(['cat-file', '--batch=%(objecttype)', '--follow-symlinks'], { input: name });
    return found.startsWith('blob\n') ? found.slice('blob\n'.length) : undefined;
  }
  return (await loadConfig({ ...sources, repo })).config.spec_loop;
}
