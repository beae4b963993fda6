import { readFileSync, realpathSync, statSync, type Stats } from 'node:fs';
import { join, sep } from 'node:path';
import { byteSize, LIMITS } from '../domain/limits.js';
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

export function directoryReader(dir: string): ReadFile {
  // The files are small, and waiting for each of four calls takes several times as long as making them.
  return (path) => Promise.resolve().then(() => readWithin(dir, join(dir, path)));
}

/** Any other failure must not pass for absence: that would lift a kill switch. */
function statIfPresent(file: string): Stats | undefined {
  try {
    return statSync(file, { throwIfNoEntry: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOTDIR') return undefined;
    throw error;
  }
}

function readWithin(dir: string, file: string): string | undefined {
  const found = statIfPresent(file);
  if (!found?.isFile()) return undefined;
  const place = { file, line: 1 };
  if (!realpathSync.native(file).startsWith(join(realpathSync.native(dir), sep)))
    throw new ConfigError(
      errorAt(place, `The link leads outside ${dir}.`, 'Put the file itself in that folder.'),
    );
  if (found.size > LIMITS.configFileBytes)
    throw new ConfigError(
      errorAt(place, `The file is larger than ${byteSize(LIMITS.configFileBytes)}.`, 'Make it smaller.'),
    );
  return readFileSync(file, 'utf8');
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
