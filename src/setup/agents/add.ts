import { posix } from 'node:path';
import { nameInSource } from '../../config/agent-entries.js';
import { findEntry } from '../../config/config.js';
import { isCommit, isUrl } from '../../config/remote/address.js';
import { pinUrl } from '../../config/remote/pin.js';
import { FullsendError } from '../../domain/errors.js';
import type { Draft } from '../edit/draft.js';
import { allowFetching, checkName, setEntry } from './entries.js';
import { relockAndCheck } from './relock.js';

export async function addAgent(draft: Draft, given: string, chosen: string | undefined): Promise<string> {
  const { sources } = draft;
  const name = chosen ?? nameInSource(given);
  checkName(name);
  const taken = findEntry(await draft.config(), name)?.source;
  if (taken)
    throw new FullsendError(
      `There is already an agent named ${name}, from ${taken}.`,
      'Choose another --name, or remove that one first.',
    );

  // A path as the shell completes it starts with the folder.
  const inside = posix.normalize(given).startsWith(`${sources.label}/`)
    ? posix.relative(sources.label, given)
    : given;
  await setEntry(draft, name, isUrl(given) ? await pin(draft, given) : { source: inside });
  await relockAndCheck(draft, name);
  return `Added ${name}.`;
}

async function pin(draft: Draft, given: string): Promise<{ source: string; ref: string | undefined }> {
  const { url, ref } = await pinUrl(given, draft.sources.remote);
  const [hash, found] = [given, url].map((each) => each.split('#sha256=')[1]?.toLowerCase());
  if (hash && hash !== found)
    throw new FullsendError(
      `The file has the hash ${String(found)}, not ${hash}.`,
      'Read what changed there. To accept it, leave the hash out.',
    );
  await allowFetching(draft, url);
  return { source: url, ref: isCommit(ref) ? undefined : ref };
}
