import { join, posix } from 'node:path';
import { loadConfig, type Config } from '../../config/config.js';
import { sourcesOnDisk } from '../../config/files.js';
import type { Environment } from '../../domain/environment.js';
import { FullsendError } from '../../domain/errors.js';
import type { ForgeReader } from '../../forge/forge.js';
import { Clone } from '../../git/clone.js';
import { Git } from '../../git/git.js';

interface Place {
  scratch: string;
  environment: Environment;
  installRoot: string;
  fullsendDir: string;
}

/** The default branch and its configuration, both through git: the records need the clone anyway. */
export async function openLoop(
  forge: ForgeReader,
  { scratch, environment, installRoot, fullsendDir }: Place,
): Promise<{ clone: Clone; config: Config }> {
  const clone = await Clone.create(new Git(join(scratch, 'clone.git'), environment), () => forge.remote());
  const sha = await clone.fetch('HEAD');
  const { config } = await loadConfig({
    ...sourcesOnDisk({ fullsendDir, installRoot, environment, token: () => undefined }),
    repo: (path) => clone.readFile(sha, posix.join(fullsendDir, path)),
  });
  if (config.spec_loop.enabled) return { clone, config };
  throw new FullsendError(
    `The spec loop is not enabled on the default branch of ${forge.repo}.`,
    'Run `fullsend init --spec`, and merge what it writes.',
  );
}
