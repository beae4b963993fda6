import { posix } from 'node:path';
import { BUILTIN_PREFIX } from '../domain/names.js';
import { ConfigError, errorAt, type Place } from './diagnostic.js';

/** The key that holds a path, for messages. */
export interface Key {
  name: string;
  place: Place;
}

/**
 * A path as written, made relative to `.fullsend` or marked `builtin:`. `from` is the folder that it starts in,
 * in the same form: empty for the root, `builtin:` for the root of the built-in files.
 */
export function resolvePath(written: string, from: string, key: Key): string {
  function refuse(cause: string, remedy: string): never {
    throw new ConfigError(errorAt(key.place, `${key.name} ${cause}.`, remedy));
  }
  if (/^\w+:\/\//.test(written)) {
    refuse(
      'is a URL, and remote files are not supported',
      'Copy it into the repository, or extend a `builtin:` harness.',
    );
  }
  const explicit = written.startsWith(BUILTIN_PREFIX);
  const prefix = explicit || from.startsWith(BUILTIN_PREFIX) ? BUILTIN_PREFIX : '';
  const relative = explicit ? written.slice(prefix.length) : written;
  const path = posix.join(explicit ? '' : from.slice(prefix.length), relative).replace(/\/$/, '');
  if (relative.includes('\\')) refuse('contains a backslash', 'Separate folders with `/`.');
  if (posix.isAbsolute(relative) || path.split('/')[0] === '..') {
    refuse(`(${written}) is outside the configuration folder`, 'Use a relative path that stays inside it.');
  }
  if (path.startsWith(BUILTIN_PREFIX)) refuse(`(${written}) hides \`builtin:\``, 'Put `builtin:` first.');
  return prefix + path;
}

/** As `resolvePath`, and `builtin:review` stands for that agent's harness file. */
export function resolveHarnessPath(written: string, from: string, key: Key): string {
  return resolvePath(written, from, key).replace(/^builtin:([\w-]+)$/, 'builtin:harness/$1.yaml');
}
