import { posix } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { FullsendError, messageOf } from '../../domain/errors.js';
import { asObject, parseObject } from '../../domain/json.js';
import { LIMITS, readAtMost, TooLarge } from '../../domain/limits.js';
import { githubHosts } from '../../forge/github/hosts.js';
import { encodePath, isCommit, PUBLIC_HOST, RAW_HOST, type Address } from './address.js';
import { treeFault, type Tree } from './content.js';
import { Unreachable, type RemoteOptions } from './options.js';

const TIME_LIMIT_MS = 30_000;
const PAUSES_MS = [200, 800];
const SYMLINK = '120000';

interface Download {
  url: string;
  accept: string;
  /** What is being fetched, for messages. */
  address: Address;
}

export function downloadFile(address: Address, options: RemoteOptions): Promise<Buffer> {
  const { host, repo, ref, path } = address;
  // Unlike the API, the public host of raw files does not use up the token's requests.
  const url =
    host === PUBLIC_HOST
      ? `https://${RAW_HOST}/${encodePath(`${repo}/${ref}/${path}`)}`
      : `${repositoryApi(address, options)}/contents/${encodePath(path)}?ref=${encodeURIComponent(ref)}`;
  return get({ url, accept: 'application/vnd.github.raw', address }, options);
}

/** Two round trips: the list, then every file at once. Links and submodules are left out. */
export async function downloadTree(address: Address, options: RemoteOptions): Promise<Tree> {
  const { ref, path } = address;
  const url = `${repositoryApi(address, options)}/git/trees/${encodeURIComponent(path ? `${ref}:${path}` : ref)}?recursive=1`;
  const answer = await get({ url, accept: 'application/vnd.github+json', address }, options);
  const { tree, truncated } = parseObject(answer.toString());
  if (!Array.isArray(tree)) throw unreachable(address, 'the answer was not a list of files');
  const files = tree
    .map(asObject)
    .filter(({ type, mode }) => type === 'blob' && mode !== SYMLINK)
    .map((entry) => ({ path: String(entry.path), size: Number(entry.size) }));
  const fault = truncated ? `it has more than ${LIMITS.remoteFolderFiles} files` : treeFault(files);
  if (fault)
    throw new FullsendError(failure(address, fault), 'Keep what the agent needs in a folder of its own.');
  const downloads = files.map(async (file) => {
    const bytes = await downloadFile({ ...address, path: posix.join(path, file.path) }, options);
    return [file.path, bytes] as const;
  });
  return new Map(await Promise.all(downloads));
}

export async function resolveCommit(address: Address, options: RemoteOptions): Promise<string> {
  if (isCommit(address.ref)) return address.ref;
  const url = `${repositoryApi(address, options)}/commits/${encodePath(address.ref)}`;
  const sha = (await get({ url, accept: 'application/vnd.github.sha', address }, options)).toString().trim();
  if (!isCommit(sha)) throw unreachable(address, 'the answer was not a commit');
  return sha;
}

function isOwnServer({ host }: Address, { environment }: RemoteOptions): boolean {
  return host === new URL(githubHosts(environment).serverUrl).host;
}

function repositoryApi(address: Address, options: RemoteOptions): string {
  const isPublic = address.host === PUBLIC_HOST;
  if (!isPublic && !isOwnServer(address, options)) {
    throw new FullsendError(
      failure(address, `${address.host} is neither ${PUBLIC_HOST} nor the server in GITHUB_SERVER_URL`),
      'Keep the file on one of those.',
    );
  }
  return `${githubHosts(isPublic ? {} : options.environment).apiUrl}/repos/${address.repo}`;
}

async function get(download: Download, options: RemoteOptions): Promise<Buffer> {
  if (options.offline)
    throw new Unreachable(failure(download.address, 'it is not in the cache'), 'Run once without --offline.');
  for (const pause of PAUSES_MS) {
    try {
      return await getOnce(download, options);
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      await sleep(pause);
    }
  }
  return getOnce(download, options);
}

async function getOnce({ url, accept, address }: Download, options: RemoteOptions): Promise<Buffer> {
  const token = isOwnServer(address, options) ? await options.token?.() : undefined;
  try {
    const response = await fetch(url, {
      headers: { accept, 'user-agent': 'fullsend', ...(token && { authorization: `Bearer ${token}` }) },
      redirect: 'manual',
      signal: AbortSignal.timeout(TIME_LIMIT_MS),
    });
    if (response.ok) return await readAtMost(response.body, LIMITS.configFileBytes);
    await response.body?.cancel();
    throw refusal(response, address);
  } catch (error) {
    if (error instanceof FullsendError) throw error;
    if (error instanceof TooLarge)
      throw new FullsendError(failure(address, error.message), 'Make it smaller.');
    throw unreachable(address, messageOf((error as Error).cause ?? error));
  }
}

function refusal({ status, headers }: Response, address: Address): FullsendError {
  if (status === 429 || headers.get('x-ratelimit-remaining') === '0')
    return new Unreachable(failure(address, 'the rate limit is used up'), 'Wait, or set GH_TOKEN.');
  if (status >= 500) return unreachable(address, `HTTP ${status}`);
  return status < 400
    ? new FullsendError(failure(address, 'it has moved'), "Use the repository's present name.")
    : new FullsendError(
        failure(address, `HTTP ${status}`),
        'Check the address, and that the token may read it.',
      );
}

function unreachable(address: Address, cause: string): Unreachable {
  return new Unreachable(failure(address, cause), `Check the connection to ${address.host}, and try again.`);
}

function failure({ repo, ref, path }: Address, cause: string): string {
  return `${path || 'The root'} of ${repo} at ${ref} could not be fetched: ${cause}.`;
}
