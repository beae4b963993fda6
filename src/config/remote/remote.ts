import type { Fetcher } from './fetcher.js';
import type { RemoteOptions } from './options.js';

/** The way to other repositories' files. */
export type Remote = () => Promise<Fetcher>;

/** Loads nothing until a URL turns up, since most configurations have none. */
export function openRemote(options: RemoteOptions): Remote {
  let opening: Promise<Fetcher> | undefined;
  return () => (opening ??= import('./fetcher.js').then(({ Fetcher }) => new Fetcher(options)));
}
