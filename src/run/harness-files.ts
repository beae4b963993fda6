import { existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { isAbsolute } from 'node:path';
import { sourceName } from '../config/files.js';
import { isRemote } from '../config/remote/address.js';
import { FullsendError } from '../domain/errors.js';
import { byteSize, LIMITS } from '../domain/limits.js';
import { locate, type Project } from './project.js';

const REMEDY = 'Add it, or correct the path in the harness.';

/** Where a file or folder that a harness names lies on the host, which it must. */
export function existing(project: Project, path: string): string {
  const found = isAbsolute(path) ? path : locate(project, path);
  if (existsSync(found)) return found;
  throw new FullsendError(`${nameOf(project, path)} does not exist.`, REMEDY);
}

export async function readResource(
  project: Project,
  path: string,
): Promise<{ content: Buffer; mode: number }> {
  const file = existing(project, path);
  const stats = await stat(file);
  if (!stats.isFile() || stats.size > LIMITS.hostFileBytes)
    throw new FullsendError(
      `${nameOf(project, path)} is not a file of at most ${byteSize(LIMITS.hostFileBytes)}.`,
      'Name one that is.',
    );
  return { content: await readFile(file), mode: stats.mode & 0o111 ? 0o755 : 0o644 };
}

export function nameOf(project: Project, path: string): string {
  // The whole address would fill a status comment.
  if (isRemote(path)) return `the remote ${path.split('/').slice(-2).join('/')}`;
  return isAbsolute(path) ? path : sourceName(project.sources, path);
}
