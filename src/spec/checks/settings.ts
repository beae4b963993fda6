import { posix } from 'node:path';
import { loadConfig, type Config } from '../../config/config.js';
import type { Sources } from '../../config/files.js';
import type { Git } from '../../git/git.js';
import { readFileAt } from '../../git/objects.js';

/** From a commit, so that a pull request cannot choose how it is judged. `sources.label` is the folder in it. */
export async function settingsAt(git: Git, commit: string, sources: Sources): Promise<Config['spec_loop']> {
  const repo = (path: string) => readFileAt(git, { commit, path: posix.join(sources.label, path) });
  return (await loadConfig({ ...sources, repo })).config.spec_loop;
}
