import { mkdir } from 'node:fs/promises';
import { GUEST } from '../../domain/guest-paths.js';
import type { ForgeReader } from '../../forge/forge.js';
import type { Clone } from '../../git/clone.js';
import { writeFiles } from '../../sandbox/folders.js';
import type { Mount } from '../../sandbox/sandbox.js';
import type { Briefing } from '../briefing.js';
import { checkOut } from './checkout.js';
import { hostPath } from './guest-file.js';

export interface Workspace {
  /** The checkout, as the agent sees it. */
  cwd: string;
  readOnly: Mount[];
}

/** Fills the folder that becomes `/sandbox`: the checkout, the staged files and a place for the result. */
export async function layOutWorkspace(
  root: string,
  {
    briefing,
    clone,
    forge,
    readonlyRepo,
  }: { briefing: Briefing; clone: Clone; forge: ForgeReader; readonlyRepo: boolean },
): Promise<Workspace> {
  await Promise.all(
    [GUEST.context, GUEST.output].map((path) => mkdir(hostPath(root, path), { recursive: true })),
  );
  const committer = briefing.branch ? await forge.committer() : undefined;
  const [checkout] = await Promise.all([
    checkOut({ clone, root, repo: forge.repo, briefing, committer, readonlyRepo }),
    writeFiles(hostPath(root, GUEST.context), briefing.files),
  ]);
  const frozen = [GUEST.context, ...(readonlyRepo ? [checkout.path] : [])];
  return {
    cwd: checkout.path,
    readOnly: [checkout.objects, ...frozen.map((guest) => ({ host: hostPath(root, guest), guest }))],
  };
}
