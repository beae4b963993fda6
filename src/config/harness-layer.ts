import { posix } from 'node:path';
import { validate, type HarnessFile } from '#generated/harness';
import { conform } from './conform.js';
import { errorAt, throwOnError, warningAt, type Diagnostic } from './diagnostic.js';
import type { HarnessLayer } from './harness-rules.js';
import { INERT_HARNESS_KEYS, inertKeyWarnings } from './inert.js';
import { resolvePath, type Key } from './paths.js';
import { variableDiagnostics } from './reserved-names.js';
import { keyName } from './schema-errors.js';
import type { KeyPath, Yaml } from './yaml.js';

const RESERVED_DEST =
  /^\/sandbox\/(workspace\/(\.env|\.fullsend|\.security|bin\/(claude|codex|pi|opencode|fullsend|fullsend-check-output))|(claude|codex|pi)-config|\.venv|go\/bin)(\/|$)/;

export interface ReadLayer {
  layer: HarnessLayer;
  /** As written. */
  base: string | undefined;
  warnings: Diagnostic[];
}

/** Reads a harness file, or the block at `within` of a config file. Its paths start at `root`. */
export function readLayer(yaml: Yaml, root: string, within: KeyPath = []): ReadLayer {
  const { data, warnings, errors } = conform(validate, yaml, within);
  throwOnError([...errors.map(({ diagnostic }) => diagnostic), ...warnings]);
  function key(...path: KeyPath) {
    return { name: keyName([...within, ...path]), place: yaml.at(...within, ...path) };
  }
  throwOnError([...unsupported(data, key), ...badDestinations(data, key), ...warnings]);

  warnings.push(...throwOnError(variableDiagnostics(data, (...path) => key(...path).place)));

  const { base, runner_env: olderEnv, ...own } = data;
  if (olderEnv) {
    own.env = { ...own.env, runner: { ...olderEnv, ...own.env?.runner } };
    warnings.push(
      warningAt(key('runner_env').place, '`runner_env` is deprecated.', 'Rename it to `env.runner`.'),
    );
  }
  warnings.push(...inertKeyWarnings(INERT_HARNESS_KEYS, yaml, within));
  const layer = withPaths(own as HarnessLayer, (path, ...at) => resolvePath(path, root, key(...at)));
  return { layer, base, warnings };
}

type KeyAt = (...path: KeyPath) => Key;

/** Running without these would run a different agent from the one described. */
function unsupported(file: HarnessFile, key: KeyAt): Diagnostic[] {
  const conditionals = (['overlays', 'forge'] as const)
    .filter((name) => Object.keys(file[name] ?? {}).length > 0)
    .map((name) => key(name))
    .map(({ name, place }) =>
      errorAt(place, `${name} is not supported.`, 'Move the settings that apply out of it.'),
    );
  const overrides = (file.skills ?? []).flatMap((skill, index) => {
    if (typeof skill === 'string') return [];
    const { name, place } = key('skills', index);
    return errorAt(
      place,
      `${name} replaces single files, which is not supported.`,
      'List a folder with the whole skill.',
    );
  });
  return [...conditionals, ...overrides];
}

function badDestinations(file: HarnessFile, key: KeyAt): Diagnostic[] {
  return (file.host_files ?? []).flatMap(({ dest }, index) => {
    const { place } = key('host_files', index, 'dest');
    const remedy = 'Choose another path under /sandbox/ or /tmp/.';
    if (!/^\/(sandbox|tmp)\/./.test(dest) || dest.split('/').includes('..')) {
      return errorAt(place, `dest "${dest}" is outside the sandbox's folders.`, remedy);
    }
    return RESERVED_DEST.test(posix.normalize(dest))
      ? errorAt(place, `dest "${dest}" is reserved for the runner.`, remedy)
      : [];
  });
}

function withPaths(layer: HarnessLayer, resolve: (path: string, ...at: KeyPath) => string): HarnessLayer {
  const resolved = structuredClone(layer);
  for (const key of ['agent', 'policy', 'pre_script', 'post_script', 'agent_input'] as const) {
    resolved[key] &&= resolve(resolved[key], key);
  }
  const { validation_loop: loop, openshell } = resolved;
  if (loop?.script) loop.script = resolve(loop.script, 'validation_loop', 'script');
  if (loop?.schema)
    loop.schema = resolve(loop.schema.replace(/^\$\{?FULLSEND_DIR\}?\//, ''), 'validation_loop', 'schema');
  if (openshell)
    openshell.profiles &&= openshell.profiles.map((path, index) =>
      resolve(path, 'openshell', 'profiles', index),
    );
  resolved.skills &&= resolved.skills.map((path, index) => resolve(path, 'skills', index));
  resolved.plugins &&= resolved.plugins.map((plugin, index) =>
    typeof plugin === 'string'
      ? resolve(plugin, 'plugins', index)
      : { ...plugin, path: resolve(plugin.path, 'plugins', index) },
  );
  // A provider may be a bare name, and a host file may be anywhere on the host.
  resolved.providers &&= resolved.providers.map((provider, index) =>
    /\/|\.ya?ml$/.test(provider) ? resolve(provider, 'providers', index) : provider,
  );
  resolved.host_files &&= resolved.host_files.map((file, index) =>
    /^[/$]/.test(file.src) ? file : { ...file, src: resolve(file.src, 'host_files', index, 'src') },
  );
  return resolved;
}
