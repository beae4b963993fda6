import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { dirname, join, posix } from 'node:path';
import { loadConfig, type Config } from '../../config/config.js';
import { directoryReader, type Sources } from '../../config/files.js';
import type { KeyPath } from '../../config/yaml.js';
import { edited } from './yaml-edit.js';

/** Ends the search where links between folders form a circle. */
const MAX_DEPTH = 8;

/** A repository's files, on disk or on a forge. Paths start at its top. */
export interface Tree {
  read(path: string): Promise<string | undefined>;
  /** The names in a folder; none if it is not there. */
  list(folder: string): Promise<string[]>;
}

export interface Change {
  path: string;
  before: string | undefined;
  after: string;
}

/** Changes that are not made yet. They can be read back and checked, so a command that fails leaves nothing half done. */
export class Draft implements Tree {
  /** The configuration as it would be. */
  readonly sources: Sources;
  private readonly pending = new Map<string, Change>();

  constructor(
    private readonly tree: Tree,
    /** The configuration folder. */
    readonly folder: string,
    sources: Sources,
  ) {
    this.sources = { ...sources, repo: (path) => this.read(this.inFolder(path)) };
  }

  get changes(): Change[] {
    return [...this.pending.values()].filter(({ before, after }) => before !== after);
  }

  /** Throws if it has an error. */
  async config(): Promise<Config> {
    return (await loadConfig(this.sources)).config;
  }

  inFolder(path: string): string {
    return posix.join(this.folder, path);
  }

  /** A config file's path, with the suffix that it has here. */
  async configFile(stem = 'config'): Promise<string> {
    const short = this.inFolder(`${stem}.yml`);
    return (await this.read(short)) === undefined ? this.inFolder(`${stem}.yaml`) : short;
  }

  async read(path: string): Promise<string | undefined> {
    return this.pending.get(path)?.after ?? this.tree.read(path);
  }

  async list(folder: string): Promise<string[]> {
    const added = [...this.pending.keys()].filter((path) => posix.dirname(path) === posix.normalize(folder));
    return [...new Set([...(await this.tree.list(folder)), ...added.map((path) => posix.basename(path))])];
  }

  async write(path: string, after: string): Promise<void> {
    const { before } = this.pending.get(path) ?? { before: await this.tree.read(path) };
    this.pending.set(path, { path, before, after });
  }

  /** Sets one value of a YAML file, or removes it if there is none. */
  async set(path: string, key: KeyPath, value?: unknown): Promise<void> {
    const file = { name: path, text: (await this.read(path)) ?? '' };
    const text = edited(file, [[key, value]]);
    if (text !== file.text) await this.write(path, text);
  }
}

export function treeOnDisk(top: string): Tree {
  return { read: directoryReader(top), list: (folder) => readdir(join(top, folder)).catch(() => []) };
}

export async function saveChanges(changes: Change[], top: string): Promise<void> {
  for (const { path, after } of changes) {
    await mkdir(dirname(join(top, path)), { recursive: true });
    await writeFile(join(top, path), after);
  }
}

/** At any depth, but not in hidden folders, where the cache is. */
export async function yamlFilesIn(tree: Tree, folder: string, depth = MAX_DEPTH): Promise<string[]> {
  const names = depth > 0 ? await tree.list(folder) : [];
  const found = names
    .filter((name) => !name.startsWith('.') && name !== 'node_modules')
    .sort()
    .map((name) => posix.join(folder, name))
    .map(async (path) => (/\.ya?ml$/.test(path) ? [path] : yamlFilesIn(tree, path, depth - 1)));
  return (await Promise.all(found)).flat();
}
