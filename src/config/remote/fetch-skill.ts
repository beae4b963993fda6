import { mkdtemp } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { FullsendError } from '../../domain/errors.js';
import { isUnder, requireAddress } from './address.js';
import { writeContent } from './cache.js';
import type { Remote } from './remote.js';

/** A skill that an agent asks for as it works: verified, and written to a new folder under `scratch`. */
export async function fetchSkill(
  url: string,
  { allowed, remote, scratch }: { allowed: readonly string[]; remote: Remote; scratch: string },
): Promise<string> {
  const address = requireAddress(url);
  const sha256 = /#sha256=([0-9a-f]{64})$/i.exec(url)?.[1]?.toLowerCase();
  if (!sha256)
    throw new FullsendError(`${url} has no hash.`, "End it with `#sha256=` and the folder's hash.");
  if (!isUnder(url, allowed)) {
    throw new FullsendError(
      `${url} is not under any prefix in the harness's \`allowed_remote_resources\`.`,
      'Ask for a skill that is.',
    );
  }
  const { content } = await (await remote()).get(address, 'folder', { sha256, by: 'its `#sha256=`' });
  const folder = join(await mkdtemp(join(scratch, 'fetched-')), posix.basename(address.path));
  await writeContent(folder, content);
  return folder;
}
