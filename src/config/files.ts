import { readFile, realpath, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { BUILTIN_PREFIX } from '../domain/names.js';
import { ConfigError, errorAt } from './diagnostic.js';
import { isRemote, REMOTE_PREFIX } from './remote/address.js';
import type { RemoteOptions } from './remote/options.js';
import { openRemote, type Remote } from './remote/remote.js';

/** Undefined when there is no such file. */
export type ReadFile = (path: string) => Promise<string | undefined>;

export interface Sources {
  /** Relative to `.fullsend`. */
  repo: ReadFile;
  /** Relative to `builtin/`. */
  builtin: ReadFile;
  remote: Remote;
  /** What has been fetched and verified for a run. */
  fetched?: ReadFile;
  /** What messages call the repository's folder. */
  label: string;
}

const MAX_FILE_MIB = 10;

export function directoryReader(dir: string): ReadFile {
  return async (path) => {
    const named = join(dir, path);
    const found = await stat(named).catch((error: unknown) => {
      if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
      throw error;
    });
    if (!found?.isFile()) return undefined;
    const place = { file: named, line: 1 };
    if (!(await realpath(named)).startsWith((await realpath(dir)) + sep)) {
      throw new ConfigError(
        errorAt(place, `The link leads outside ${dir}.`, 'Put the file itself in that folder.'),
      );
    }
    if (found.size > MAX_FILE_MIB * 2 ** 20) {
      throw new ConfigError(
        errorAt(place, `The file is larger than ${MAX_FILE_MIB} MiB.`, 'Make it smaller.'),
      );
    }
    return readFile(named, 'utf8');
  };
}

/** For a configuration folder on this machine's disk. */
export function sourcesOnDisk({
  installRoot,
  ...options
}: RemoteOptions & { fullsendDir: string; installRoot: string }): Sources {
  return {
    repo: directoryReader(options.fullsendDir),
    builtin: directoryReader(join(installRoot, 'builtin')),
    remote: openRemote(options),
    label: options.fullsendDir,
  };
}

/** Reads a path as a composed harness gives it: relative to `.fullsend`, or marked `builtin:` or `remote:`. */
export async function readSource(sources: Sources, path: string): Promise<string | undefined> {
  if (isRemote(path)) return sources.fetched?.(path.slice(REMOTE_PREFIX.length));
  return path.startsWith(BUILTIN_PREFIX)
    ? sources.builtin(path.slice(BUILTIN_PREFIX.length))
    : sources.repo(path);
}

/** The same path as messages show it. */
export function sourceName(sources: Sources, path: string): string {
  return path.startsWith(BUILTIN_PREFIX) || isRemote(path) ? path : `${sources.label}/${path}`;
}
