import { createHash } from 'node:crypto';
import { byteSize, LIMITS } from '../../domain/limits.js';
import { sum } from '../../text/figures.js';

/** A folder's files, by their paths inside it. */
export type Tree = Map<string, Buffer>;
export type Content = Buffer | Tree;

/** For a folder, the hash of one sorted `path:hash` line per file. Modes do not count. */
export function hashOf(content: Content): string {
  const hash = createHash('sha256');
  if (Buffer.isBuffer(content)) return hash.update(content).digest('hex');
  const lines = [...content].map(([path, bytes]) => Buffer.from(`${path}:${hashOf(bytes)}`));
  for (const line of lines.sort((one, other) => one.compare(other))) hash.update(line).update('\n');
  return hash.digest('hex');
}

/** Why a folder with these files cannot be taken, if it cannot. */
export function treeFault(files: { path: string; size: number }[]): string | undefined {
  if (files.length > LIMITS.remoteFolderFiles) return `it has more than ${LIMITS.remoteFolderFiles} files`;
  if (sum(files.map(({ size }) => size)) > LIMITS.remoteFolderBytes)
    return `it is larger than ${byteSize(LIMITS.remoteFolderBytes)}`;
  // A line break in a name would let two different folders have one hash.
  const odd = files.find(({ path }) => /[\\\p{Cc}]|(^|\/)\.{0,2}(\/|$)/u.test(path));
  return odd && `it has a file named ${JSON.stringify(odd.path)}`;
}
