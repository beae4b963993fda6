import type { Environment } from '../../domain/environment.js';
import { FullsendError } from '../../domain/errors.js';
import type { Fetcher } from './fetcher.js';

export interface RemoteOptions {
  environment: Environment;
  /** Sent only to the server in GITHUB_SERVER_URL. */
  token?: () => Promise<string | undefined> | string | undefined;
  /** The configuration folder on disk, whose `.fullsend-cache` is read besides the machine's cache. */
  fullsendDir?: string;
  offline?: boolean;
}

/** The way to other repositories' files. */
export type Remote = () => Promise<Fetcher>;

/** Nothing is known to be wrong with the file: it could not be had just now. */
export class Unreachable extends FullsendError {}

/** Loads nothing until a URL turns up, since most configurations have none. */
export function openRemote(options: RemoteOptions): Remote {
  let opening: Promise<Fetcher> | undefined;
  return () => (opening ??= import('./fetcher.js').then(({ Fetcher }) => new Fetcher(options)));
}
