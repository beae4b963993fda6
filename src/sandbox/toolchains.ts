import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import type { Environment } from '../domain/environment.js';
import { SYSTEM_FOLDERS } from './bubblewrap/flags.js';
import { within } from './paths.js';

export interface Toolchains {
  /** Host folders to show read-only, each at its own path. */
  folders: string[];
  /** Files to cover with an empty one, mostly because they may hold credentials. */
  hidden: string[];
  path: string[];
  env: Record<string, string>;
}

export interface Machine {
  environment: Environment;
  /** Folders that the sandbox shows anyway. */
  system: string[];
  /** A path with its links resolved, or undefined if nothing is there. */
  realPath: (path: string) => string | undefined;
}

const ALWAYS_ON_PATH = ['/usr/local/bin', '/usr/bin', '/bin'];
/** Variables that name an installation. Those that name a user's settings, like CARGO_HOME, stay out. */
const INSTALLATIONS = [
  ...['JAVA_HOME', 'GRADLE_HOME', 'MAVEN_HOME', 'GOROOT', 'RUSTUP_HOME', 'DOTNET_ROOT'],
  ...['PYENV_ROOT', 'RBENV_ROOT', 'ASDF_DIR', 'ASDF_DATA_DIR'],
];
const VERSION_CHOICES = ['PYENV_VERSION', 'RBENV_VERSION', 'RUSTUP_TOOLCHAIN', 'GOTOOLCHAIN'];
/** Go, a JDK, a Python environment, conda and a version manager: each needs its whole folder. */
const INSTALLATION_MARKS = ['pkg/tool', 'lib/modules', 'pyvenv.cfg', 'conda-meta', 'shims'];
const BESIDE_BIN = ['lib', 'lib64', 'libexec', 'include', 'share'];
const CREDENTIAL_FILES = [
  ...['.npmrc', 'etc/npmrc', 'lib/node_modules/npm/npmrc', '.yarnrc.yml', 'pip.conf', '.pypirc', '.condarc'],
  ...['credentials', 'credentials.toml', 'auth.json', 'conf/settings.xml', '.netrc', '.env', '.git/config'],
];
/** It makes every `pip install` fail when pyenv's folder is read-only. */
const PYENV_REHASH_HOOK = 'pyenv.d/exec/pip-rehash.bash';
const COVERED = [...CREDENTIAL_FILES, PYENV_REHASH_HOOK];

export function jobToolchains(environment: Environment): Toolchains {
  const realPath = (path: string) => (existsSync(path) ? realpathSync.native(path) : undefined);
  return selectToolchains({ environment, system: SYSTEM_FOLDERS, realPath });
}

/** Where the sandbox would show a host folder: a global npm install, for one, lies among the toolchains. */
export function sightingsOf(folder: string | undefined, { folders }: Toolchains): string[] {
  if (!folder) return [];
  const mounted = folders.flatMap((shown) => {
    const real = realpathSync.native(shown);
    return within(folder, real) ? join(shown, relative(real, folder)) : [];
  });
  return SYSTEM_FOLDERS.some((shown) => within(folder, shown)) ? [folder, ...mounted] : mounted;
}

/** Decides which of the job's tools the sandbox sees, from its PATH and the variables that go with it. */
export function selectToolchains(machine: Machine): Toolchains {
  const { environment, system, realPath } = machine;
  const shareable = (path: string) => isShareable(path, machine);
  const entries = (environment.PATH ?? '').split(':').filter(isAbsolute);
  const path = [...new Set([...entries.map((entry) => resolve(entry)).filter(shareable), ...ALWAYS_ON_PATH])];

  const implied = path.some((entry) => realPath(join(entry, 'rustup')))
    ? { RUSTUP_HOME: join(environment.HOME ?? '/', '.rustup') }
    : {};
  const installations = Object.entries(pick({ ...implied, ...environment }, INSTALLATIONS)).filter(
    ([, folder]) => isAbsolute(folder) && shareable(resolve(folder)),
  );

  const wanted = [
    ...path.flatMap((entry) => foldersOf(entry, machine)),
    ...installations.map(([, folder]) => resolve(folder)),
  ].filter(shareable);
  const folders = [...new Set(wanted)].filter(
    (folder) => ![...system, ...wanted].some((other) => other !== folder && within(folder, other)),
  );

  // A link is left alone: it leads out of the sandbox's sight, or to a file that is judged by its own name.
  const hidden = [...new Set([...wanted, ...path.map(dirname)])]
    .flatMap((folder) => COVERED.map((name) => ({ folder, name, file: join(folder, name) })))
    .filter(({ folder, name, file }) => realPath(file) === join(realPath(folder) ?? folder, name))
    .map(({ file }) => file)
    .filter((file) => [...system, ...folders].some((folder) => within(file, folder)));

  return {
    folders: folders.filter((folder) => !system.includes(folder)),
    hidden: [...new Set(hidden)],
    path,
    env: { ...Object.fromEntries(installations), ...pick(environment, VERSION_CHOICES) },
  };
}

/** A folder on PATH, and what its programs need from around it. */
function foldersOf(entry: string, machine: Machine): string[] {
  const prefix = dirname(entry);
  if (!isShareable(prefix, machine)) return [entry];
  if (basename(prefix) === 'node_modules') return [entry, prefix];
  if (INSTALLATION_MARKS.some((mark) => machine.realPath(join(prefix, mark)))) return [entry, prefix];
  if (basename(entry) !== 'bin') return [entry];
  // ~/.local/share is where applications keep their data, keyrings included.
  const beside = BESIDE_BIN.filter((name) => name !== 'share' || basename(prefix) !== '.local');
  return [entry, ...beside.map((name) => join(prefix, name))];
}

function isShareable(folder: string, { environment, system, realPath }: Machine): boolean {
  const real = realPath(folder);
  if (!real) return false;
  const spellings = (path: string | undefined) => (path ? [resolve(path), realPath(path) ?? path] : []);
  const homes = spellings(environment.HOME);
  // Someone who starts the CLI in their home directory has no workspace there.
  const workspaces = [environment.GITHUB_WORKSPACE ?? environment.PWD, environment.RUNNER_TEMP]
    .flatMap(spellings)
    .filter((workspace) => !homes.some((home) => within(home, workspace)));
  return [folder, real].every(
    (path) =>
      (system.includes(path) || !/^(\/home)?\/[^/]*$/.test(path)) &&
      ![...homes, ...workspaces].some((kept) => within(kept, path)) &&
      !workspaces.some((workspace) => within(path, workspace)),
  );
}

function pick(environment: Environment, names: string[]): Record<string, string> {
  return Object.fromEntries(names.flatMap((name) => (environment[name] ? [[name, environment[name]]] : [])));
}
