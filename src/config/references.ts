import { posix } from 'node:path';
import { BUILTIN_PREFIX } from '../domain/names.js';
import { ConfigError, errorAt, type Place } from './diagnostic.js';
import type { HarnessLayer } from './harness-rules.js';
import { resolvePath, rootOf } from './paths.js';
import { addressOfPath, addressOfUrl, isRemote, isUrl, remotePath, urlLike } from './remote/address.js';
import { keyName } from './schema-errors.js';
import type { KeyPath } from './yaml.js';

/** `input` is a file that cannot be given as a URL, and `definition` one that can. */
export type Kind = 'harness' | 'definition' | 'input' | 'script' | 'skill' | 'folder';

/** A file or folder that a harness names. */
export interface Reference {
  kind: Kind;
  /** Relative to `.fullsend`, or marked `builtin:` or `remote:`. */
  path: string;
  field: KeyPath;
  place: Place;
  /** Of a remote one, without the fragment. */
  url?: string;
  sha256?: string;
}

type Site = Pick<Reference, 'kind' | 'field' | 'place'>;

/** `within` is the harness that it is written in, if that is not part of the repository's own folder. */
export function resolveReference(
  written: string,
  site: Site,
  within?: Pick<Reference, 'path' | 'url'>,
): Reference {
  if (isUrl(written)) return { ...site, ...resolveUrl(written, site) };
  const { path: harness = '', url } = within ?? {};
  const isHarness = site.kind === 'harness';
  const from = isHarness && harness.includes('/') ? posix.dirname(harness) : rootOf(harness);
  const path = resolvePath(written, from, { name: keyName(site.field), place: site.place });
  if (url && isRemote(path)) return { ...site, path, url: urlLike(url, addressOfPath(path)) };
  return { ...site, path: isHarness ? path.replace(/^builtin:([\w-]+)$/, 'builtin:harness/$1.yaml') : path };
}

function resolveUrl(
  written: string,
  { kind, field, place }: Site,
): Pick<Reference, 'path' | 'url' | 'sha256'> {
  function refuse(cause: string, remedy: string): never {
    throw new ConfigError(errorAt(place, `${keyName(field)} (${written}) ${cause}.`, remedy));
  }
  if (kind === 'script' || kind === 'input')
    refuse('cannot be a URL', 'Keep the file in the repository, or beside a remote `base`.');
  const [url = '', fragment = ''] = written.split('#');
  const address = addressOfUrl(url);
  if (!address || !/^(https:\/\/|http:\/\/(127\.0\.0\.1|(\w+\.)?localhost)[:/])/i.test(url)) {
    refuse(
      'is not the HTTPS address of something in a GitHub repository',
      'Write it as https://raw.githubusercontent.com/OWNER/REPO/COMMIT/PATH or https://github.com/OWNER/REPO/tree/COMMIT/PATH.',
    );
  }
  const sha256 =
    /^sha256=([0-9a-f]{64})$/i.exec(fragment)?.[1] ??
    refuse('has no valid hash', 'End it with `#sha256=` and the 64 digits of its SHA-256.');
  return { path: remotePath(address), url, sha256: sha256.toLowerCase() };
}

export function shapeOf({ kind }: Reference): 'file' | 'folder' {
  return kind === 'script' || kind === 'skill' || kind === 'folder' ? 'folder' : 'file';
}

/** What has to be fetched for it. A script brings its whole folder, because scripts load their neighbours. */
export function extentOf({ kind, path }: Reference): string {
  return kind === 'script' ? posix.dirname(path) : path;
}

/** A built-in step, such as `builtin:review`, where a script could be. */
export function isStep({ kind, path }: Reference): boolean {
  return kind === 'script' && path.startsWith(BUILTIN_PREFIX) && !path.includes('/');
}

export function isProviderPath(entry: string): boolean {
  return /\/|\.ya?ml$/.test(entry);
}

/** The one list of the keys that hold paths. */
export function mapPaths(
  layer: HarnessLayer,
  change: (path: string, kind: Kind, ...field: KeyPath) => string,
): HarnessLayer {
  const copy = structuredClone(layer);
  const { validation_loop: loop, openshell } = copy;
  const singles = {
    agent: 'definition',
    prompt: 'definition',
    policy: 'definition',
    pre_script: 'script',
    post_script: 'script',
    agent_input: 'folder',
  } as const;
  for (const key of Object.keys(singles) as (keyof typeof singles)[])
    copy[key] &&= change(copy[key], singles[key], key);
  if (loop?.script) loop.script = change(loop.script, 'script', 'validation_loop', 'script');
  if (loop?.schema) loop.schema = change(loop.schema, 'input', 'validation_loop', 'schema');
  if (openshell)
    openshell.profiles &&= openshell.profiles.map((path, index) =>
      change(path, 'definition', 'openshell', 'profiles', index),
    );
  copy.skills &&= copy.skills.map((skill, index) => {
    if (typeof skill === 'string') return change(skill, 'skill', 'skills', index);
    const files = Object.entries(skill.files).map(
      ([name, path]) =>
        [name, path && change(path, 'definition', 'skills', index, skill.source, name)] as const,
    );
    return { source: change(skill.source, 'skill', 'skills', index), files: Object.fromEntries(files) };
  });
  copy.plugins &&= copy.plugins.map((plugin, index) =>
    typeof plugin === 'string'
      ? change(plugin, 'folder', 'plugins', index)
      : { ...plugin, path: change(plugin.path, 'folder', 'plugins', index) },
  );
  // A provider may be a bare name, and a host file may be anywhere on the host.
  copy.providers &&= copy.providers.map((provider, index) =>
    isProviderPath(provider) ? change(provider, 'definition', 'providers', index) : provider,
  );
  copy.host_files &&= copy.host_files.map((file, index) =>
    /^[/$]/.test(file.src) ? file : { ...file, src: change(file.src, 'input', 'host_files', index, 'src') },
  );
  return copy;
}
