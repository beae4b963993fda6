import { createWriteStream } from 'node:fs';
import { mkdir, realpath } from 'node:fs/promises';
import { dirname, join, posix } from 'node:path';
import { finished, type Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { extract } from 'tar-stream';
import { FullsendError, messageOf } from '../../domain/errors.js';
import { GUEST } from '../../domain/guest-paths.js';
import { LIMITS } from '../../domain/limits.js';
import { removeSandboxFolder } from '../folders.js';
import { within } from '../paths.js';

const ARCHIVE_LIMITS = { bytes: LIMITS.sandboxArchiveBytes, entries: LIMITS.sandboxArchiveEntries };

/**
 * Replaces the host's copy of `paths` with what a hostile archive holds. Only files and folders under those
 * paths are made. No link ever is, so that no later entry and no later reader can be led elsewhere.
 */
export async function unpackInto(
  root: string,
  { archive, paths }: { archive: Readable; paths: string[] },
  limits = ARCHIVE_LIMITS,
): Promise<void> {
  const top = await realpath(root);
  const onHost = (path: string) => join(top, posix.relative(GUEST.root, path));
  const total = { bytes: 0, entries: 0 };
  const entries = extract().on('error', () => undefined);
  try {
    for (const path of paths) await clear(onHost(path));
    // No sooner: a loop over entries that were already destroyed never ends.
    finished(archive, { writable: false }, (error) => error && entries.destroy(error));
    archive.pipe(entries as unknown as NodeJS.WritableStream);
    for await (const entry of entries) {
      const { name, type, size, mode } = entry.header;
      if (!(size >= 0 && (total.bytes += size) <= limits.bytes && ++total.entries <= limits.entries))
        throw new Error(`over ${limits.bytes / 2 ** 20} MB or ${limits.entries} files`);
      const path = posix.resolve(GUEST.root, name);
      if (!paths.some((asked) => within(path, asked)))
        throw new Error('it holds a path that was not asked for');
      if (type === 'directory') await mkdir(onHost(path), { recursive: true });
      if (type === 'file')
        await pipeline(
          entry,
          createWriteStream(onHost(path), { flags: 'wx', mode: mode & 0o100 ? 0o755 : 0o644 }),
        );
      else entry.resume();
    }
  } catch (cause) {
    archive.destroy();
    throw new FullsendError(
      `The sandbox's copy of ${paths.join(', ')} was refused (${messageOf(cause).slice(0, 200)}).`,
      'Have the agent leave less there, in ordinary files.',
      { cause },
    );
  }
}

/** The checkout's own links are in the root too, and one of them could lie on the way. */
async function clear(path: string): Promise<void> {
  if ((await realpath(dirname(path))) !== dirname(path)) throw new Error('a link leads to it');
  await removeSandboxFolder(path);
}
