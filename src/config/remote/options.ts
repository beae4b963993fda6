import type { Environment } from '../../domain/environment.js';
import { FullsendError } from '../../domain/errors.js';

export interface RemoteOptions {
  environment: Environment;
  /** Sent only to the server in GITHUB_SERVER_URL. */
  token?: () => Promise<string | undefined> | string | undefined;
  /** The configuration folder on disk, whose `.fullsend-cache` is read besides the machine's cache. */
  fullsendDir?: string;
  offline?: boolean;
}

/** Nothing is known to be wrong with the file: it could not be had just now. */
export class Unreachable extends FullsendError {}
