import { mkdtemp } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { FullsendError } from '../../domain/errors.js';
import {
  addressOfUrl,
  isUnder,
  PUBLIC_HOST,
  RAW_HOST,
  repositoryPrefix,
  urlLike,
  type Address,
} from './address.js';
import { writeContent } from './cache.js';
import type { Remote } from './remote.js';

export interface Pinned {
  /** With the commit in place of the branch or tag, and `#sha256=`. */
  url: string;
  commit: string;
  /** The commit, branch or tag that was followed. */
  ref: string;
  /** What `allowed_remote_resources` needs for it. */
  prefix: string;
  text: string;
}

/** Fixes a file's URL to its content as it is now, at `ref` or else at the URL's own. `HEAD` is the default branch. */
export async function pinUrl(url: string, remote: Remote, ref?: string): Promise<Pinned> {
  const written = requireAddress(url);
  const followed = { ...written, ref: ref ?? written.ref };
  const fetcher = await remote();
  const address = { ...written, ref: await fetcher.commitOf(followed) };
  const { content, sha256 } = await fetcher.get(address, 'file');
  const pinned = urlLike(address.host === PUBLIC_HOST ? `https://${RAW_HOST}/` : url, address);
  return {
    url: `${pinned}#sha256=${sha256}`,
    commit: address.ref,
    ref: followed.ref,
    prefix: repositoryPrefix(pinned),
    text: Buffer.isBuffer(content) ? content.toString() : '',
  };
}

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

function requireAddress(url: string): Address {
  const address = addressOfUrl(url);
  if (address) return address;
  throw new FullsendError(
    `${url} is not the address of something in a GitHub repository.`,
    'Write it as https://github.com/OWNER/REPO/tree/REF/PATH.',
  );
}
