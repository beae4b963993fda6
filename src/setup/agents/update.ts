import { readChain } from '../../config/chain.js';
import { findEntry } from '../../config/config.js';
import { throwOnError } from '../../config/diagnostic.js';
import { isCommit } from '../../config/remote/address.js';
import { pinUrl } from '../../config/remote/pin.js';
import { FullsendError } from '../../domain/errors.js';
import type { Draft } from '../edit/draft.js';
import { allowFetching, setEntry } from './entries.js';
import { relockAndCheck } from './relock.js';

/** Re-pins the agent's source if that is a URL, and else the URL that its local harness is based on. */
export async function updateAgent(draft: Draft, name: string, wanted: string | undefined): Promise<string> {
  const { sources } = draft;
  const config = await draft.config();
  const entry = findEntry(config, name);
  throwOnError(entry?.faults ?? []);
  const { files, failures } = await readChain({ agent: name, config, sources });
  const index = files.findLastIndex(({ url }) => url);
  const [remote, child] = [files[index]?.url, files[index + 1]];
  if (!remote) {
    throwOnError(failures);
    throw new FullsendError(
      `Nothing that ${name} is built on is a URL.`,
      'Edit its files; a `builtin:` base is updated with fullsend itself.',
    );
  }

  const { url, commit, ref } = await pinUrl(remote, sources.remote, wanted ?? entry?.ref ?? 'HEAD');
  await allowFetching(draft, url);
  if (child) await draft.set(draft.inFolder(child.path), ['base'], url);
  else await setEntry(draft, name, { source: url, ...(wanted && !isCommit(ref) && { ref }) });
  await relockAndCheck(draft, name);
  return `${name} is ${draft.changes.length > 0 ? 'now' : 'already'} at ${commit}.`;
}
