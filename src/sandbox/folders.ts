import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';

/** For a driver's own files. Not under TMPDIR: a socket's path holds only 108 bytes. */
export function newScratchFolder(): Promise<string> {
  return mkdtemp('/tmp/fullsend-sandbox-');
}

/** Follows links, so it is only for folders that nothing in a sandbox has touched yet. */
export async function writeFiles(folder: string, files: Record<string, string | Buffer>): Promise<void> {
  await Promise.all(
    Object.entries(files).map(async ([name, content]) => {
      await mkdir(dirname(join(folder, name)), { recursive: true });
      await writeFile(join(folder, name), content);
    }),
  );
}

/** `fs.rm` gives up on the read-only and very deep folders that a sandbox can leave. Links are not followed. */
export async function removeSandboxFolder(folder: string): Promise<void> {
  const script = 'rm -rf -- "$1" 2>/dev/null || { chmod -R u+rwx -- "$1"; rm -rf -- "$1"; }';
  await promisify(execFile)('/bin/sh', ['-c', script, 'sh', folder], { env: {} });
}
