import { PUBLIC_HOST, RAW_HOST, requireAddress, urlLike } from './address.js';
import type { Remote } from './remote.js';

export interface Pinned {
  /** With the commit in place of the branch or tag, and `#sha256=`. */
  url: string;
  commit: string;
  /** The commit, branch or tag that was followed. */
  ref: string;
}

/** Fixes a file's URL to its content as it is now, at `ref` or else at the URL's own. `HEAD` is the default branch. */
export async function pinUrl(url: string, remote: Remote, ref?: string): Promise<Pinned> {
  const written = requireAddress(url);
  const followed = { ...written, ref: ref ?? written.ref };
  const fetcher = await remote();
  const address = { ...written, ref: await fetcher.commitOf(followed) };
  const { sha256 } = await fetcher.get(address, 'file');
  const pinned = urlLike(address.host === PUBLIC_HOST ? `https://${RAW_HOST}/` : url, address);
  return {
    url: `${pinned}#sha256=${sha256}`,
    commit: address.ref,
    ref: followed.ref,
  };
}
