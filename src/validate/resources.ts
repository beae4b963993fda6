import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, dirname, join, posix } from 'node:path';
import { diagnosticsOf, errorAt, warningAt } from '../config/diagnostic.js';
import { readSource, sourceName, type Sources } from '../config/files.js';
import { didYouMean } from '../config/nearest.js';
import { extentOf, isStep, type Reference } from '../config/references.js';
import { isRemote, REMOTE_PREFIX } from '../config/remote/address.js';
import type { Fetched } from '../config/remote/trust.js';
import { parseYaml } from '../config/yaml.js';
import { FullsendError } from '../domain/errors.js';
import { BUILTIN_PREFIX } from '../domain/names.js';
import { parsePage } from '../run/cast/page.js';
import { readSubagents } from '../run/cast/skills.js';
import { loadResultSchema } from '../run/result.js';
import { refuseUnrunnable } from '../run/scripts/host-scripts.js';
import type { Finding } from './report.js';

export interface Folder {
  /** Their `label` is the folder on disk. */
  sources: Sources;
  installRoot: string;
}

/** Reads what a harness names as a run would. */
export async function checkResource(reference: Reference, folder: Folder): Promise<Finding[]> {
  const { path, place } = reference;
  // What a variable stands for is known only in a run.
  if (isStep(reference) || path.includes('$') || place.file.startsWith(BUILTIN_PREFIX)) return [];
  const isBuiltin = path.startsWith(BUILTIN_PREFIX);
  const onDisk = isBuiltin
    ? join(folder.installRoot, 'builtin', path.slice(BUILTIN_PREFIX.length))
    : join(folder.sources.label, path);
  if (!isRemote(path) && !existsSync(onDisk)) return missing(reference, onDisk, folder.sources);
  try {
    await checkContent(reference, onDisk, folder.sources);
    return [];
  } catch (error) {
    return diagnosticsOf(error, place);
  }
}

/** Sources that also read what has been fetched, without writing it anywhere. */
export function withFetched(sources: Sources, fetched: Fetched[]): Sources {
  const files = new Map(
    fetched.flatMap(({ reference, content }) => {
      const path = extentOf(reference);
      if (Buffer.isBuffer(content)) return [[path, content] as const];
      return Array.from(content, ([name, bytes]) => [`${path}/${name}`, bytes] as const);
    }),
  );
  return { ...sources, fetched: (path) => Promise.resolve(files.get(REMOTE_PREFIX + path)?.toString()) };
}

async function checkContent(
  { path, kind, field }: Reference,
  onDisk: string,
  sources: Sources,
): Promise<void> {
  const name = sourceName(sources, path);
  const key = field.findLast((step) => typeof step === 'string');
  if (kind === 'skill') {
    const page = parsePage(
      await readSource(sources, `${path}/SKILL.md`),
      `${name}/SKILL.md`,
      posix.basename(path),
    );
    if (!isRemote(path)) await readSubagents({ ...page, folder: onDisk, label: name });
  } else if (kind === 'script') refuseUnrunnable(await readText(sources, path), name);
  else if (key === 'agent') parsePage(await readText(sources, path), name, 'agent');
  else if (key === 'schema') await loadResultSchema(sources, path);
  else if (key === 'policy' || key === 'providers' || key === 'profiles')
    parseYaml(await readText(sources, path), name);
}

async function readText(sources: Sources, path: string): Promise<string> {
  const text = await readSource(sources, path);
  if (text === undefined)
    throw new FullsendError(`${sourceName(sources, path)} is a folder.`, 'Name a file.');
  return text;
}

async function missing(
  { path, place, field }: Reference,
  onDisk: string,
  sources: Sources,
): Promise<Finding[]> {
  const neighbours = await readdir(dirname(onDisk)).catch(() => []);
  const remedy = didYouMean(basename(onDisk), neighbours) ?? 'Add it, or correct the path.';
  // A pre-script may yet create a host file.
  const report = field.includes('host_files') ? warningAt : errorAt;
  return [report(place, `${sourceName(sources, path)} does not exist.`, remedy)];
}
