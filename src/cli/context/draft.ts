import { realpath } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { withSlashes } from '../../domain/platform.js';
import { Draft, treeOnDisk } from '../../setup/edit/draft.js';
import { askGit } from './checkout.js';
import { sourcesIn } from './sources.js';

/** The checkout that the configuration folder is in, or will be in. Outside any, the folder's parent stands for it. */
export async function openDraft({
  fullsendDir,
}: {
  fullsendDir?: string;
}): Promise<{ draft: Draft; top: string }> {
  const folder = fullsendDir ? await realPlace(resolve(fullsendDir)) : undefined;
  const checkout = await askGit(['rev-parse', '--show-toplevel']);
  const isHere = checkout !== '' && (!folder || `${withSlashes(folder)}/`.startsWith(`${checkout}/`));
  const parent = folder ? dirname(folder) : process.cwd();
  const top = isHere ? checkout : (await askGit(['-C', parent, 'rev-parse', '--show-toplevel'])) || parent;
  const onDisk = folder ?? join(top, '.fullsend');
  const sources = sourcesIn(withSlashes(relative(process.cwd(), onDisk)) || '.');
  return { draft: new Draft(treeOnDisk(top), withSlashes(relative(top, onDisk)), sources), top };
}

/** As git gives paths, with links followed. */
async function realPlace(path: string): Promise<string> {
  return realpath(path).catch(async () => join(await realPlace(dirname(path)), basename(path)));
}
