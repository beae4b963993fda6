import { mkdir, writeFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { GUEST } from '../domain/guest-paths.js';
import type { Clone } from '../git/clone.js';
import type { Mount } from '../sandbox/sandbox.js';
import type { Briefing } from './briefing.js';
import { hostPath } from './guest-file.js';

const GUEST_OBJECTS = '/sandbox/.objects';

export interface Checkout {
  /** As the agent sees it. */
  path: string;
  objects: Mount;
}

function checkoutPath(repo: string): string {
  const path = posix.join(GUEST.workspace, posix.basename(repo));
  const taken = Object.values(GUEST).some((ours) => `${ours}/`.startsWith(`${path}/`));
  return taken ? `${path}-checkout` : path;
}

/** Gives the agent a repository of its own, which borrows the clone's objects and so costs no copy. */
export async function checkOut(options: {
  clone: Clone;
  root: string;
  repo: string;
  briefing: Briefing;
  committer: { name: string; email: string } | undefined;
}): Promise<Checkout> {
  const { clone, root, briefing, committer } = options;
  const path = checkoutPath(options.repo);
  const objects = { host: join(clone.git.directory, 'objects'), guest: GUEST_OBJECTS };
  const git = clone.git.at(hostPath(root, path));
  const write = (name: string, lines: string[]) =>
    writeFile(join(git.directory, '.git', name), lines.map((line) => `${line}\n`).join(''));

  await mkdir(git.directory, { recursive: true });
  await git.run(['init', '--quiet', '--template=']);
  await write('objects/info/alternates', [objects.host]);
  const boundary = await clone.shallowCommits();
  if (boundary.length > 0) await write('shallow', boundary);

  const updates = Object.entries(briefing.refs ?? {}).map(([ref, sha]) => `update ${ref}\0${sha}\0\0`);
  if (updates.length > 0) await git.run(['update-ref', '--stdin', '-z'], { input: updates.join('') });
  const target = briefing.branch ? ['-B', briefing.branch] : ['--detach'];
  await git.run(['-c', 'checkout.workers=0', 'checkout', '--quiet', ...target, briefing.start.headSha]);
  // Inside, the files have another owner, which would make git read every one again.
  await git.run(['config', 'core.checkStat', 'minimal']);
  if (committer) {
    await git.run(['config', 'user.name', committer.name]);
    await git.run(['config', 'user.email', committer.email]);
  }

  await write('objects/info/alternates', [objects.guest]);
  return { path, objects };
}
