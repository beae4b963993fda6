import { posix } from 'node:path';
import { validate, type LockDependency, type LockFile } from '#generated/lock';
import { LIMITS } from '../../domain/limits.js';
import { sameName } from '../../domain/names.js';
import { conform } from '../conform.js';
import { throwOnError } from '../diagnostic.js';
import { sourceName, type Sources } from '../files.js';
import { extentOf, shapeOf, type Reference } from '../references.js';
import { parseYaml } from '../yaml.js';
import { addressOfUrl, remotePath } from './address.js';

export const LOCK_FILE = 'lock.yaml';
/** It lists every fetched file of every agent. */
const SIZE = { bytes: LIMITS.lockBytes, values: 100_000 };

export async function readLock(sources: Sources): Promise<LockFile> {
  const text = (await sources.repo(LOCK_FILE)) ?? '';
  const { data, errors } = conform(validate, parseYaml(text, sourceName(sources, LOCK_FILE), SIZE));
  throwOnError(errors.map(({ diagnostic }) => diagnostic));
  return data;
}

/** Undefined if the agent is not locked. */
export function lockedDependencies(lock: LockFile, agent: string): LockDependency[] | undefined {
  const [, entry] = Object.entries(lock.harnesses ?? {}).find(([name]) => sameName(name, agent)) ?? [];
  return entry && withTransitive(entry.dependencies);
}

export function lockedHash(dependencies: LockDependency[], reference: Reference): string | undefined {
  const extent = extentOf(reference);
  const isFolder = shapeOf(reference) === 'folder';
  // The Go implementation names some folders by their manifest.
  const manifests = isFolder ? ['SKILL.md', 'plugin.json'].map((name) => posix.join(extent, name)) : [];
  const names = [reference.path, extent, ...manifests];
  return dependencies.find(({ url, type }) => {
    const address = addressOfUrl(url);
    return address && (type === 'directory') === isFolder && names.includes(remotePath(address));
  })?.sha256;
}

function withTransitive(dependencies: LockDependency[] = []): LockDependency[] {
  return dependencies.flatMap((dependency) => [dependency, ...withTransitive(dependency.transitive_deps)]);
}
