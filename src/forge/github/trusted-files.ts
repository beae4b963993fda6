import { posix } from 'node:path';
import { ForgeError, type TrustedFiles } from '../forge.js';
import type { Client } from './client.js';
import { whenMissing, type GraphqlError } from '../failures.js';
import { TRUSTED_FILES } from './graphql/queries.js';
import { read, type Session } from './session.js';

interface Entry {
  name: string;
  mode: number;
  type: string;
  object: { text?: string | null; isTruncated?: boolean } | null;
}

interface Tree {
  entries?: Entry[];
}

interface Commit {
  oid: string;
  root?: Tree;
  folder?: { object: Tree | null } | null;
  harness: { object: Tree | null } | null;
  owners: Entry | null;
  aliases: Entry | null;
}

interface Data {
  repository: { isPrivate: boolean; defaultBranchRef: { name: string; target: Commit } | null };
}

const SYMLINK = 0o120000;

export async function trustedFiles(session: Session, fullsendDir: string): Promise<TrustedFiles> {
  const folder = posix.join(fullsendDir, '.').replace(/\/$/, '');
  const harness = posix.join(folder, 'harness');
  const { repository, viewer, self } = await read<Data>(session, TRUSTED_FILES, {
    variables: { folder, harness, atRoot: folder === '.' },
    tolerate: isAbsentFile,
  });
  if (!repository.defaultBranchRef)
    throw new ForgeError(
      'not-found',
      `${session.job.repo} has no commits.`,
      'Push its default branch first.',
    );

  const { name: branch, target } = repository.defaultBranchRef;
  const listings = new Map([
    [folder, target.root?.entries ?? entriesOf(target.folder, folder)],
    [harness, entriesOf(target.harness, harness)],
  ]);
  const singles = new Map([
    ['OWNERS', target.owners],
    ['OWNERS_ALIASES', target.aliases],
  ]);

  /** Null when the file is known to be absent, undefined when the query did not cover it. */
  function entryAt(path: string): Entry | null | undefined {
    const listing = listings.get(posix.dirname(path));
    if (listing) return listing.find(({ name }) => name === posix.basename(path)) ?? null;
    return singles.get(path);
  }

  async function readFile(given: string): Promise<string | undefined> {
    const path = posix.normalize(given);
    const entry = entryAt(path);
    if (entry === null || entry?.type === 'tree' || /^(\/|\.\.(\/|$))/.test(path)) return undefined;
    const { text, isTruncated } = entry?.object ?? {};
    if (typeof text === 'string' && !isTruncated && entry?.mode !== SYMLINK) return text;
    const fetching = fetchFile(session.job, path, target.oid);
    // A file that the commit lists is there, whatever a second request says.
    return entry ? fetching : fetching.catch(whenMissing(undefined));
  }

  const isPublic = !repository.isPrivate;
  return { sha: target.oid, branch, isPublic, self, dispatcher: viewer.login, read: readFile };
}

/** Any other error also leaves a null, which must not pass for "no such file": that would lift a kill switch. */
function isAbsentFile({ type, path }: GraphqlError): boolean {
  return type === 'NOT_FOUND' && path?.length === 4;
}

function entriesOf(folder: Commit['folder'], path: string): Entry[] {
  if (!folder) return [];
  if (folder.object?.entries) return folder.object.entries;
  throw new ForgeError(
    'rejected',
    `${path} is a file, link or submodule on the default branch.`,
    'Make it an ordinary folder.',
  );
}

/** Without `ref`, from the default branch. */
export async function fetchFile(client: Client, path: string, ref?: string): Promise<string | undefined> {
  const file = await client.rest('GET /repos/{owner}/{repo}/contents/{path}', { path, ref });
  if (Array.isArray(file)) return undefined;
  if (file.type === 'file' && file.encoding === 'base64')
    return Buffer.from(file.content, 'base64').toString();
  throw new ForgeError(
    'rejected',
    `${path} is larger than 1 MB, or is a link that leads to no file in the repository.`,
    'Make it an ordinary file of at most 1 MB.',
  );
}
