import { join } from 'node:path';
import { FullsendError } from '../../domain/errors.js';
import { cacheFolder } from '../../domain/cache-folder.js';
import { remotePath, type Address } from './address.js';
import { readCached, saveCached, type Shape } from './cache.js';
import { hashOf, type Content } from './content.js';
import { downloadFile, downloadTree, resolveCommit } from './download.js';
import type { RemoteOptions } from './options.js';

export interface Verified {
  content: Content;
  sha256: string;
}

/** A hash that the content must have, and what gave it, for messages. */
export interface Expected {
  sha256: string;
  by: string;
}

/** Gets each file or folder once in a process: from a cache if its hash is known, and else from its server. */
export class Fetcher {
  private readonly started = new Map<string, Promise<unknown>>();

  constructor(private readonly options: RemoteOptions) {}

  async get(address: Address, shape: Shape, expected?: Expected): Promise<Verified> {
    const cached =
      expected && (await this.once(`${shape} ${expected.sha256}`, () => this.cached(expected, shape)));
    if (cached) return { content: cached, sha256: expected.sha256 };
    const found = await this.once(`${shape} ${remotePath(address)}`, () => this.download(address, shape));
    if (!expected || found.sha256 === expected.sha256) return found;
    throw new FullsendError(
      `${address.path} of ${address.repo} at ${address.ref} has the hash ${found.sha256}, but ${expected.by} says ${expected.sha256}.`,
      'Read what changed there. To accept it, correct the pin and run `fullsend lock --update`.',
    );
  }

  commitOf(address: Address): Promise<string> {
    return resolveCommit(address, this.options);
  }

  once<T>(key: string, work: () => Promise<T>): Promise<T> {
    const started = (this.started.get(key) as Promise<T> | undefined) ?? work();
    this.started.set(key, started);
    return started;
  }

  forget(key: string): void {
    this.started.delete(key);
  }

  private async cached({ sha256 }: Expected, shape: Shape): Promise<Content | undefined> {
    const { environment, fullsendDir } = this.options;
    const own = await readCached(cacheFolder(environment), sha256, shape);
    return own ?? (fullsendDir ? readCached(join(fullsendDir, '.fullsend-cache'), sha256, shape) : undefined);
  }

  private async download(address: Address, shape: Shape): Promise<Verified> {
    const content = await (shape === 'file' ? downloadFile : downloadTree)(address, this.options);
    const sha256 = hashOf(content);
    await saveCached(cacheFolder(this.options.environment), sha256, content);
    return { content, sha256 };
  }
}
