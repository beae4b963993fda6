import { posix } from 'node:path';
import { BUILTIN_PREFIX } from '../domain/names.js';
import { ConfigError, errorAt, type Place } from './diagnostic.js';
import { addressOfPath, isRemote, remotePath } from './remote/address.js';

/** The key that holds a path, for messages. */
export interface Key {
  name: string;
  place: Place;
}

/**
 * A path as written, made relative to `.fullsend` or marked `builtin:` or `remote:`. `from` is the folder that it
 * starts in, in the same form: empty for the root, `builtin:` for the root of the built-in files.
 */
export function resolvePath(written: string, from: string, key: Key): string {
  function refuse(cause: string, remedy: string): never {
    throw new ConfigError(errorAt(key.place, `${key.name} (${written}) ${cause}.`, remedy));
  }
  const explicit = written.startsWith(BUILTIN_PREFIX);
  const prefix = explicit ? BUILTIN_PREFIX : topOf(from);
  const relative = explicit ? written.slice(prefix.length) : written;
  const path = posix.join(explicit ? '' : from.slice(prefix.length), relative).replace(/\/$/, '');
  if (/[\\\p{Cc}]/u.test(relative))
    refuse('contains a backslash or a control character', 'Separate folders with `/`.');
  if (posix.isAbsolute(relative) || path.split('/')[0] === '..')
    refuse('is outside the configuration folder', 'Use a relative path that stays inside it.');
  if (isRemote(prefix) && /[?#%]|(^|\/)\.\.(\/|$)/.test(relative))
    refuse(
      'contains `..`, `?`, `#` or `%`',
      'In a remote harness, use a plain relative path or a whole URL.',
    );
  if (path.startsWith(BUILTIN_PREFIX)) refuse('hides `builtin:`', 'Put `builtin:` first.');
  if (isRemote(path)) refuse('starts with `remote:`', 'Write its URL.');
  return prefix + path;
}

/** The folder that a harness's paths, other than its `base`, start in. */
export function rootOf(harnessPath: string): string {
  if (!isRemote(harnessPath)) return topOf(harnessPath);
  const address = addressOfPath(harnessPath);
  return remotePath({ ...address, path: posix.dirname(posix.dirname(address.path)) });
}

/** The part of a path that no relative path may climb out of. */
function topOf(path: string): string {
  if (isRemote(path)) return `${remotePath({ ...addressOfPath(path), path: '' })}/`;
  return path.startsWith(BUILTIN_PREFIX) ? BUILTIN_PREFIX : '';
}
