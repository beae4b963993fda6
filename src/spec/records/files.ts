import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Git } from '../../git/git.js';
import { isBlobMode, readObjects } from '../../git/objects.js';

export const REQUIREMENTS = 'spec/requirements';
export const INTERFACES = 'spec/interfaces';

/** Text, by path from the repository's root. */
export type SpecFiles = Map<string, string>;

/** Misnamed records are read too, so that they are reported and not passed over. */
function isRecordFile(path: string): boolean {
  return /\/(?:[^/.][^/]*\.ya?ml|REQ-[^/]*\d)$/i.test(path);
}

export function specFilesIn(root: string): SpecFiles {
  const files: SpecFiles = new Map();
  function read(folder: string): void {
    for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
      const path = `${folder}/${entry.name}`;
      if (entry.isDirectory()) read(path);
      // A link is not followed, here or in a commit.
      else if (isRecordFile(path))
        files.set(path, entry.isFile() ? readFileSync(`${root}/${path}`, 'utf8') : '');
    }
  }
  for (const folder of [REQUIREMENTS, INTERFACES]) if (existsSync(join(root, folder))) read(folder);
  return files;
}

export async function specFilesAt(git: Git, commit: string): Promise<SpecFiles> {
  const listing = await git.text([
    'ls-tree',
    '-r',
    '-z',
    '--full-tree',
    commit,
    '--',
    REQUIREMENTS,
    INTERFACES,
  ]);
  const entries = [...listing.matchAll(/(\d+) \w+ (\w+)\t([^\0]+)/g)]
    .map(([, mode = '', blob = '', path = '']) => ({ mode, blob, path }))
    .filter(({ mode, path }) => isBlobMode(mode) && isRecordFile(path));
  const contents = await readObjects(
    git,
    entries.map(({ blob }) => blob),
  );
  return new Map(entries.map(({ path }, index) => [path, String(contents[index])]));
}
