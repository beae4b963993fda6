import { join } from 'node:path';
import type { Config } from '../config/config.js';
import type { Sources } from '../config/files.js';
import { BUILTIN_PREFIX } from '../domain/names.js';

/** A repository's trusted configuration, on this machine's disk. */
export interface Project {
  config: Config;
  sources: Sources;
  fullsendDir: string;
  builtinDir: string;
  /** The default-branch commit that the run trusts. */
  sha: string;
}

/** The file or folder that a path in a composed harness names. */
export function locate(project: Project, path: string): string {
  return path.startsWith(BUILTIN_PREFIX)
    ? join(project.builtinDir, path.slice(BUILTIN_PREFIX.length))
    : join(project.fullsendDir, path);
}
