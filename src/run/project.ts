import { join } from 'node:path';
import type { Config } from '../config/config.js';
import { ConfigError } from '../config/diagnostic.js';
import type { Sources } from '../config/files.js';
import { loadHarness, type LoadedHarness } from '../config/harness.js';
import { extentOf } from '../config/references.js';
import { isRemote, REMOTE_PREFIX } from '../config/remote/address.js';
import { writeContent } from '../config/remote/cache.js';
import { fetchResources, type DependencyLimits } from '../config/remote/resources.js';
import { BUILTIN_PREFIX } from '../domain/names.js';
import type { RunRequest } from '../domain/request.js';

/** A repository's trusted configuration, on this machine's disk. */
export interface Project {
  config: Config;
  sources: Sources;
  fullsendDir: string;
  builtinDir: string;
  /** Holds the verified copies of remote files, laid out as in their repositories. */
  fetchedDir: string;
  limits?: DependencyLimits | undefined;
  /** The default-branch commit that the run trusts. */
  sha: string;
}

/** The file or folder that a path in a composed harness names. */
export function locate(project: Project, path: string): string {
  if (isRemote(path)) return join(project.fetchedDir, path.slice(REMOTE_PREFIX.length));
  return path.startsWith(BUILTIN_PREFIX)
    ? join(project.builtinDir, path.slice(BUILTIN_PREFIX.length))
    : join(project.fullsendDir, path);
}

/** The run's harness, with every remote file that it names fetched, verified and ready for `locate`. */
export async function prepareHarness(
  project: Project,
  { agent, event, overlays }: Pick<RunRequest, 'agent' | 'event' | 'overlays'>,
): Promise<LoadedHarness> {
  const { config, sources } = project;
  const loaded = await loadHarness(agent, config, sources, event, { overlays });
  const { fetched, dependencies, failures } = await fetchResources(
    loaded.references,
    {
      agent,
      config,
      sources,
    },
    project.limits,
  );
  if (failures[0]) throw new ConfigError(failures[0], failures);
  const contents = new Map(fetched.map(({ reference, content }) => [extentOf(reference), content]));
  for (const [path, content] of contents) await writeContent(locate(project, path), content);
  if (dependencies.length === 0) return loaded;
  // First, so that a listed skill of the same name wins.
  return {
    ...loaded,
    harness: { ...loaded.harness, skills: [...dependencies, ...(loaded.harness.skills ?? [])] },
  };
}
