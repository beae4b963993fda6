import { sourcesOnDisk, type Sources } from '../../config/files.js';
import { fullsendDirOnDisk } from './checkout.js';
import { installRoot } from '../terminal.js';
import { findToken } from './token.js';

/** The configuration on disk, for commands that need no forge. Its `label` is the folder. */
export async function openSources({
  fullsendDir,
  offline,
}: {
  fullsendDir?: string;
  offline?: boolean;
}): Promise<Sources> {
  return sourcesIn(((await fullsendDirOnDisk(fullsendDir)) ?? '.fullsend').replace(/(.)\/$/, '$1'), offline);
}

/** The folder need not exist. */
export function sourcesIn(fullsendDir: string, offline?: boolean): Sources {
  let token: ReturnType<typeof findToken> | undefined;
  return sourcesOnDisk({
    fullsendDir,
    installRoot,
    environment: process.env,
    token: () => (token ??= findToken()),
    offline,
  });
}
