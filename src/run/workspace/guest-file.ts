import { existsSync, lstatSync } from 'node:fs';
import { lstat, readFile, realpath } from 'node:fs/promises';
import { dirname, join, posix, relative } from 'node:path';
import { FullsendError } from '../../domain/errors.js';
import { GUEST } from '../../domain/guest-paths.js';
import { writeFiles } from '../../sandbox/folders.js';

/** Where a path inside the sandbox lies on the host. */
export function hostPath(root: string, guestPath: string): string {
  return join(root, posix.relative(GUEST.root, guestPath));
}

/** Only for use before anything has run inside. The checkout may hold links, and none is followed. */
export async function writeGuestFile(
  root: string,
  guestPath: string,
  content: string | Buffer,
): Promise<void> {
  const path = hostPath(root, guestPath);
  for (let step = path; step.length > root.length; step = dirname(step)) {
    if (lstatSync(step, { throwIfNoEntry: false })?.isSymbolicLink())
      throw new FullsendError(
        `The way to ${guestPath} leads through a link.`,
        'Put the file outside the checkout.',
      );
  }
  await writeFiles(root, { [relative(root, path)]: content });
}

/** Reads what was collected. Call it between commands, when no process inside can swap the file. */
export async function readGuestFile(
  root: string,
  guestPath: string,
  maxBytes: number,
): Promise<Buffer | undefined> {
  const path = hostPath(await realpath(root), guestPath);
  if (!existsSync(path)) return undefined;
  const stats = await lstat(path);
  if (!stats.isFile() || (await realpath(path)) !== path) {
    throw new FullsendError(`${guestPath} is a link or a special file.`, 'It has to be an ordinary file.');
  }
  if (stats.size > maxBytes) {
    throw new FullsendError(`${guestPath} has ${stats.size} bytes.`, `Keep it to ${maxBytes} or fewer.`);
  }
  return readFile(path);
}
