import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { loadConfig, type Config } from '../config/config.js';
import { directoryReader, sourcesOnDisk } from '../config/files.js';
import type { DependencyLimits } from '../config/remote/resources.js';
import type { Forges } from '../forge/forge.js';
import { Clone } from '../git/clone.js';
import { Git } from '../git/git.js';
import { exportTree } from '../git/trees.js';
import type { Host } from '../run/host.js';
import type { Project } from '../run/project.js';
import type { TraceEvent } from '../trace/trace.js';
import { jiraSettings } from '../tracker/settings.js';

/** What the runs of one process share. */
export interface Job extends Host {
  forges: Forges;
  clone: Clone;
  project: Project;
  /** Where people can see this job, if anywhere. */
  url?: string | undefined;
  /** The name prefix of the user's own role Apps. */
  appSet?: string | undefined;
  onEvent?: ((event: TraceEvent) => void) | undefined;
}

export interface JobOptions extends Omit<Job, 'clone' | 'project'> {
  /** Whose read token fetches the repository. */
  role: string;
  trustedSha: string;
  fullsendDir: string;
  /** The commit that holds `fullsendDir`, where that is not `trustedSha`. */
  folderSha?: string;
  /** Take `fullsendDir` from this machine's disk and not from the trusted commit: for a person at a terminal. */
  fromDisk?: boolean;
  /** Reads the files that harnesses take from other repositories. */
  token?: string | undefined;
  fetching?: DependencyLimits & { offline?: boolean };
}

export async function openJob({
  role,
  trustedSha,
  folderSha = trustedSha,
  fullsendDir: label,
  fromDisk,
  token,
  fetching,
  ...options
}: JobOptions): Promise<Job> {
  const { scratch, environment, forges, installRoot } = options;
  const reader = forges.reader(role);
  const clone = await Clone.create(new Git(join(scratch, 'clone.git'), environment), () => reader.remote());
  const sha = await clone.fetch(trustedSha);
  const fullsendDir = fromDisk
    ? label
    : await exportFolder(clone, {
        sha: await clone.fetch(folderSha),
        path: label,
        into: join(scratch, 'trusted'),
      });
  const builtinDir = join(installRoot, 'builtin');
  const fetchedDir = join(scratch, 'fetched');
  const onDisk = sourcesOnDisk({
    fullsendDir,
    installRoot,
    environment,
    token: () => token,
    offline: fetching?.offline,
  });
  const sources = { ...onDisk, fetched: directoryReader(fetchedDir), label };
  const { config } = await loadConfig(sources);
  return {
    ...options,
    forges: jiraSettings(config).project ? await besideTracker(options, config) : forges,
    clone,
    project: { config, sources, fullsendDir, builtinDir, fetchedDir, limits: fetching, sha },
  };
}

async function besideTracker(
  { forges, environment, log, secrets }: Omit<Job, 'clone' | 'project'>,
  config: Config,
): Promise<Forges> {
  const { withSharedBudget } = await import('../tracker/shared-budget.js');
  return withSharedBudget(forges, config, { environment, log, onSecret: (secret) => secrets.push(secret) });
}

async function exportFolder(
  { git }: Clone,
  { sha, path, into }: { sha: string; path: string; into: string },
): Promise<string> {
  const folder = join(into, path);
  await mkdir(folder, { recursive: true });
  const tree = await git.text(['rev-parse', '--quiet', '--verify', `${sha}:${path}`], { tolerate: [1] });
  if (tree) await exportTree(git, tree, folder);
  return folder;
}
