import { posix } from 'node:path';
import { FullsendError } from '../../domain/errors.js';

/** A file or folder of a repository on GitHub, at one commit, tag or branch. */
export interface Address {
  host: string;
  /** As owner/name. */
  repo: string;
  ref: string;
  path: string;
}

export const REMOTE_PREFIX = 'remote:';
export const PUBLIC_HOST = 'github.com';
export const RAW_HOST = 'raw.githubusercontent.com';

const REF_AND_PATH = '((?:refs/(?:heads|tags)/)?[^/]+)(?:/(.*))?';
const RAW_FORM = new RegExp(`^/([\\w.-]+/[\\w.-]+)/${REF_AND_PATH}$`);
const WEB_FORM = new RegExp(`^/([\\w.-]+/[\\w.-]+)/(?:blob|tree|raw)/${REF_AND_PATH}$`);

export function isUrl(text: string): boolean {
  return /^[a-z][\w+.-]*:\/\//i.test(text);
}

export function isRemote(path: string): boolean {
  return path.startsWith(REMOTE_PREFIX);
}

export function isCommit(ref: string): boolean {
  return /^[0-9a-f]{40}$/.test(ref);
}

/** Percent-decoded, without dot segments or fragment. Undefined if a server could read it in another way. */
function plainUrl(text: string): { origin: string; host: string; path: string } | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || url.username || url.password || url.search || /%25|\\/.test(text)) return undefined;
  try {
    const path = posix.normalize(decodeURIComponent(url.pathname));
    return /[\\\p{Cc}]/u.test(path) ? undefined : { origin: url.origin, host: url.host, path };
  } catch {
    return undefined;
  }
}

export function addressOfUrl(text: string): Address | undefined {
  const url = plainUrl(text);
  const isRaw = url?.host === RAW_HOST;
  const [, repo, ref, path = ''] = (isRaw ? RAW_FORM : WEB_FORM).exec(url?.path ?? '') ?? [];
  if (!url || !repo || !ref) return undefined;
  return { host: isRaw ? PUBLIC_HOST : url.host, repo, ref, path: path.replace(/\/$/, '') };
}

/** The form that a composed harness holds. It is also where the file lies under the job's folder of fetched files. */
export function remotePath({ host, repo, ref, path }: Address): string {
  return REMOTE_PREFIX + posix.join(host, repo, encodeURIComponent(ref), path);
}

export function addressOfPath(remote: string): Address {
  const [host = '', owner, name, ref = '', ...path] = remote.slice(REMOTE_PREFIX.length).split('/');
  return { host, repo: `${owner}/${name}`, ref: decodeURIComponent(ref), path: path.join('/') };
}

/** The URL of `address`, spelt as `model` spells another on the same host. */
export function urlLike(model: string, { repo, ref, path }: Address): string {
  const { origin, host, pathname } = new URL(model);
  const view = host === RAW_HOST ? [] : pathname.split('/').slice(3, 4);
  return `${origin}/${encodePath(posix.join(repo, ...view, ref, path))}`;
}

export function encodePath(path: string): string {
  return path.split('/').map(encodeURIComponent).join('/');
}

/** Letter case does not count, and a prefix always ends at a `/`. */
export function isUnder(url: string, prefixes: readonly string[]): boolean {
  function comparable(text: string): string | undefined {
    const plain = plainUrl(text);
    return plain && `${plain.origin}${plain.path.replace(/\/$/, '')}/`.toLowerCase();
  }
  const wanted = comparable(url);
  return prefixes.map(comparable).some((prefix) => prefix !== undefined && wanted?.startsWith(prefix));
}

/** The prefix that allows everything in the URL's repository. */
export function repositoryPrefix(url: string): string {
  const { origin, pathname } = new URL(url);
  return `${origin}${pathname.split('/', 3).join('/')}/`;
}

export function requireAddress(url: string): Address {
  const address = addressOfUrl(url);
  if (address) return address;
  throw new FullsendError(
    `${url} is not the address of something in a GitHub repository.`,
    'Write it as https://github.com/OWNER/REPO/tree/REF/PATH.',
  );
}
