import { sourcesOnDisk, type Sources } from '../config/files.js';
import { fullsendDirOnDisk } from './checkout.js';
import { installRoot } from './terminal.js';
import { findToken } from './token.js';

/** The configuration on disk, for commands that need no forge. Its `label` is the folder. */
export async function openSources({
  fullsendDir,
  offline,
}: {
  fullsendDir?: string;
  offline?: boolean;
}): Promise<Sources> {
  let token: ReturnType<typeof findToken> | undefined;
  return sourcesOnDisk({
    fullsendDir: ((await fullsendDirOnDisk(fullsendDir)) ?? '.fullsend').replace(/(.)\/$/, '$1'),
    installRoot,
    environment: process.env,
    token: () => (token ??= findToken()),
    offline,
  });
}
