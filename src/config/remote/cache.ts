import { lstat, mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { withSlashes } from '../../domain/platform.js';
import { hashOf, treeFault, type Content } from './content.js';

export type Shape = 'file' | 'folder';

function entryPath(cache: string, sha256: string, shape: Shape): string {
  return join(cache, 'resources', 'sha256', sha256, shape === 'file' ? 'content' : 'tree');
}

/** A cache is asked only by hash, and what does not have that hash is not there. So no cache needs to be trusted. */
export async function readCached(cache: string, sha256: string, shape: Shape): Promise<Content | undefined> {
  const content = await readContent(entryPath(cache, sha256, shape), shape).catch(() => undefined);
  return content && hashOf(content) === sha256 ? content : undefined;
}

/** An entry appears whole or not at all. A cache that cannot be written only costs the next run a download. */
export async function saveCached(cache: string, sha256: string, content: Content): Promise<void> {
  const path = entryPath(cache, sha256, Buffer.isBuffer(content) ? 'file' : 'folder');
  try {
    await mkdir(dirname(path), { recursive: true });
    const staging = await mkdtemp(`${path}-`);
    await writeContent(join(staging, 'new'), content);
    await rm(path, { recursive: true, force: true });
    await rename(join(staging, 'new'), path).finally(() => rm(staging, { recursive: true }));
  } catch {
    return;
  }
}

/** Every file is executable, because no hash says which ones should be. */
export async function writeContent(path: string, content: Content): Promise<void> {
  if (!Buffer.isBuffer(content)) {
    await Promise.all([...content].map(([name, bytes]) => writeContent(join(path, name), bytes)));
    return;
  }
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, content, { mode: 0o755 });
}

async function readContent(path: string, shape: Shape): Promise<Content | undefined> {
  const found = await lstat(path);
  if (shape === 'file')
    return found.isFile() && !treeFault([{ path: 'content', size: found.size }]) ? readFile(path) : undefined;
  if (!found.isDirectory()) return undefined;
  const entries = await readdir(path, { recursive: true, withFileTypes: true });
  const files = await Promise.all(
    entries
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => join(parentPath, name))
      .map(async (file) => ({ path: withSlashes(relative(path, file)), size: (await lstat(file)).size })),
  );
  if (treeFault(files)) return undefined;
  return new Map(
    await Promise.all(files.map(async (file) => [file.path, await readFile(join(path, file.path))] as const)),
  );
}
