import { FullsendError } from '../../domain/errors.js';
import type { Config } from '../config.js';
import { ConfigError, errorAt, warningAt } from '../diagnostic.js';
import { sourceName, type Sources } from '../files.js';
import { extentOf, shapeOf, type Reference } from '../references.js';
import { addressOfPath, isCommit, isUnder, repositoryPrefix } from './address.js';
import type { Expected, Fetcher, Verified } from './fetcher.js';
import { LOCK_FILE, lockedDependencies, lockedHash, readLock } from './lock.js';
import { Unreachable } from './options.js';

/** Whose files are being fetched. */
export interface Scope {
  agent: string;
  config: Config;
  sources: Sources;
  /** Only for `fullsend lock`: `add` takes what the lock lacks as it is now, and `update` does so for everything. */
  locking?: 'add' | 'update';
}

export interface Fetched extends Verified {
  reference: Reference;
}

/**
 * The one gate for a harness's remote files. Each must be allowed by the config, and be fixed by its own `#sha256=`,
 * by the lock, or by a commit. Of an agent that is locked, nothing else is fetched.
 */
export async function fetchReference(reference: Reference, scope: Scope): Promise<Fetched> {
  const { url = '', place } = reference;
  try {
    if (!isUnder(url, scope.config.allowed_remote_resources)) {
      throw new FullsendError(
        `${url} is not under any prefix in the config's \`allowed_remote_resources\`.`,
        `If you trust it, add ${repositoryPrefix(url)} there.`,
      );
    }
    const fetcher = await scope.sources.remote();
    const expected = await expectedHash(reference, scope, fetcher);
    return {
      reference,
      ...(await fetcher.get(addressOfPath(extentOf(reference)), shapeOf(reference), expected)),
    };
  } catch (error) {
    if (error instanceof ConfigError || !(error instanceof FullsendError)) throw error;
    throw new ConfigError(
      (error instanceof Unreachable ? warningAt : errorAt)(place, error.problem, error.remedy),
    );
  }
}

async function expectedHash(
  reference: Reference,
  { agent, sources, locking }: Scope,
  fetcher: Fetcher,
): Promise<Expected | undefined> {
  const { url = '', sha256: pinned } = reference;
  const lock = await fetcher.once(LOCK_FILE, () => readLock(sources));
  const dependencies = locking === 'update' ? undefined : lockedDependencies(lock, agent);
  const locked = dependencies && lockedHash(dependencies, reference);
  const lockName = sourceName(sources, LOCK_FILE);
  const remedy = `Run \`fullsend lock ${agent}\` and commit ${lockName}`;
  if (dependencies && !locking && (!locked || (pinned && pinned !== locked)))
    throw new FullsendError(`${lockName} is out of date: it does not cover ${url}.`, `${remedy}.`);
  if (pinned) return { sha256: pinned, by: 'its `#sha256=`' };
  if (locked) return { sha256: locked, by: lockName };
  const { ref } = addressOfPath(reference.path);
  if (locking || isCommit(ref)) return undefined;
  throw new FullsendError(
    `No hash covers ${url}, and ${ref} can be moved to other content.`,
    `${remedy}, or pin the harness to a commit.`,
  );
}
