import { mkdir, rename, symlink, writeFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { GUEST } from '../../domain/guest-paths.js';
import type { Clone } from '../../git/clone.js';
import type { Mount } from '../../sandbox/sandbox.js';
import type { Briefing } from '../briefing.js';
import { hostPath } from './guest-file.js';

const GUEST_OBJECTS = '/sandbox/.objects';
const GUEST_GIT = '/sandbox/.git-dir';
const OUR_NAMES = ['bin', 'agent-input', '.env', '.env.d'];
/** Where prompts that were written for the Go implementation keep notes. */
const SCRATCH_FOLDERS = ['.agentready/', '.fullsend-workspace/'];
const ALTERNATES = 'objects/info/alternates';

export interface Checkout {
  /** As the agent sees it. */
  path: string;
  objects: Mount;
}

function checkoutPath(repo: string): string {
  const path = posix.join(GUEST.workspace, posix.basename(repo));
  const taken = [...Object.values(GUEST), ...OUR_NAMES.map((name) => `${GUEST.workspace}/${name}`)].some(
    (ours) => `${ours}/`.startsWith(`${path}/`),
  );
  return taken ? `${path}-checkout` : path;
}

/** Makes a repository that borrows the clone's objects, and so costs no copy. */
export async function borrow(
  clone: Clone,
  folder: string,
  options: {
    sha: string;
    branch: string | undefined;
    refs: Briefing['refs'];
    config: Record<string, string>;
  },
): Promise<void> {
  const { sha, branch, refs = {} } = options;
  const git = clone.git.at(folder);
  await mkdir(folder, { recursive: true });
  await git.run(['init', '--quiet', '--template=']);
  await writeGitFile(folder, ALTERNATES, [join(clone.git.directory, 'objects')]);
  const boundary = await clone.shallowCommits();
  if (boundary.length > 0) await writeGitFile(folder, 'shallow', boundary);
  for (const setting of Object.entries(options.config)) await git.run(['config', ...setting]);

  const updates = Object.entries(refs).map(([ref, tip]) => `update ${ref}\0${tip}\0\0`);
  if (updates.length > 0) await git.run(['update-ref', '--stdin', '-z'], { input: updates.join('') });
  await git.run([
    '-c',
    'checkout.workers=0',
    'checkout',
    '--quiet',
    ...(branch ? ['-B', branch] : ['--detach']),
    sha,
  ]);
}

/** Gives the agent a repository of its own. */
export async function checkOut(options: {
  clone: Clone;
  root: string;
  repo: string;
  briefing: Briefing;
  committer: { name: string; email: string } | undefined;
  readonlyRepo: boolean;
}): Promise<Checkout> {
  const { clone, root, briefing, committer } = options;
  const path = checkoutPath(options.repo);
  const folder = hostPath(root, path);
  const config = {
    // The sandbox sees other owners and inodes, for which git would hash every file again.
    'core.checkStat': 'minimal',
    ...(committer && { 'user.name': committer.name, 'user.email': committer.email }),
  };
  await borrow(clone, folder, {
    sha: briefing.start.headSha,
    branch: briefing.branch,
    refs: briefing.refs,
    config,
  });
  await writeGitFile(folder, ALTERNATES, [GUEST_OBJECTS]);
  await mkdir(join(folder, '.git/info'), { recursive: true });
  await writeGitFile(folder, 'info/exclude', SCRATCH_FOLDERS);
  if (options.readonlyRepo) {
    // Outside the read-only folder, git can still write.
    await rename(join(folder, '.git'), hostPath(root, GUEST_GIT));
    await symlink(posix.relative(path, GUEST_GIT), join(folder, '.git'));
  }
  return { path, objects: { host: join(clone.git.directory, 'objects'), guest: GUEST_OBJECTS } };
}

function writeGitFile(folder: string, name: string, lines: string[]): Promise<void> {
  return writeFile(join(folder, '.git', name), lines.map((line) => `${line}\n`).join(''));
}
