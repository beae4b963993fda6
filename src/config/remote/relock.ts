import { isDeepStrictEqual } from 'node:util';
import { parseDocument } from 'yaml';
import type { LockDependency, LockEntry } from '#generated/lock';
import { sameName } from '../../domain/names.js';
import { compose, variantsOf } from '../composition.js';
import { findEntry } from '../config.js';
import { ConfigError, throwOnError, type Diagnostic } from '../diagnostic.js';
import { readSource } from '../files.js';
import { keyName } from '../schema-errors.js';
import { hashOf } from './content.js';
import { LOCK_FILE, readLock } from './lock.js';
import { fetchResources, type DependencyLimits } from './resources.js';
import type { Fetched, Scope } from './trust.js';

export interface LockOptions extends Pick<Scope, 'config' | 'sources'>, DependencyLimits {
  /** Take everything as it is now, even where the lock says otherwise. */
  update?: boolean;
}

export interface Locked {
  /** The new lock file, unless nothing changed. */
  text?: string;
  agents: { agent: string; dependencies: number; changed: boolean }[];
  warnings: Diagnostic[];
}

/** Other agents' entries, comments, indentation and line ends stay as they are. */
export async function lockAgents(agents: string[], options: LockOptions): Promise<Locked> {
  const { sources } = options;
  const [{ harnesses = {} }, text = ''] = await Promise.all([readLock(sources), sources.repo(LOCK_FILE)]);
  const resolved = await Promise.all(agents.map((agent) => resolve(agent, options)));
  const document = parseDocument(text);
  const now = new Date().toISOString().replace(/\.\d+/, '');
  if (!document.has('version')) document.set('version', 1);
  const results = resolved.map(({ agent, entry }) => {
    const key = Object.keys(harnesses).find((name) => sameName(name, agent)) ?? agent;
    const { dependencies = [] } = entry;
    const before = harnesses[key];
    const changed = before
      ? !isDeepStrictEqual(substance(before), substance(entry))
      : dependencies.length > 0;
    if (changed && !document.get('harnesses')) document.set('harnesses', document.createNode({}));
    if (changed && dependencies.length === 0) document.deleteIn(['harnesses', key]);
    else if (changed) document.setIn(['harnesses', key], { ...entry, resolved_at: now });
    return { agent, dependencies: dependencies.length, changed };
  });
  document.set('generated_at', now);
  const indent = /^harnesses:.*\r?\n( +)/m.exec(text)?.[1]?.length ?? 2;
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  const written = () => document.toString({ indent, lineWidth: 0 }).replace(/\r?\n/g, lineEnd);
  return {
    text: results.some(({ changed }) => changed) ? written() : undefined,
    agents: results,
    warnings: resolved.flatMap(({ warnings }) => warnings),
  };
}

async function resolve(
  agent: string,
  { config, sources, update, ...limits }: LockOptions,
): Promise<{ agent: string; entry: LockEntry; warnings: Diagnostic[] }> {
  throwOnError(findEntry(config, agent)?.faults ?? []);
  const scope: Scope = { agent, config, sources, locking: update ? 'update' : 'add' };
  const composition = await compose(scope, undefined);
  const warnings = throwOnError(composition.diagnostics);
  const references = new Set([
    ...composition.files,
    ...variantsOf(composition).flatMap((variant) => variant.references),
  ]);
  const { fetched, failures } = await fetchResources([...references], scope, limits);
  const [failure] = [...composition.failures, ...failures];
  if (failure) throw new ConfigError(failure);

  const { path = '', url, sha256 } = composition.files.at(-1) ?? {};
  const own = sha256 ?? hashOf(Buffer.from((await readSource(sources, path)) ?? ''));
  const dependencies = [
    ...new Map(fetched.map((one) => [`${one.reference.url} ${one.sha256}`, one])).values(),
  ]
    .sort((one, other) => (String(one.reference.url) < String(other.reference.url) ? -1 : 1))
    .map(dependencyOf);
  return { agent, entry: { source: url ?? path, sha256: own, dependencies }, warnings };
}

function dependencyOf(
  { reference, content, sha256 }: Fetched,
  index: number,
  all: Fetched[],
): LockDependency {
  const field = reference.field[0] === 'source' ? 'agent_source' : keyName(reference.field).slice(1, -1);
  const dependency = { field, url: reference.url ?? '', sha256 };
  if (Buffer.isBuffer(content)) return dependency;
  // Scripts share a folder, which is listed once.
  if (all.findIndex((other) => other.sha256 === sha256) < index) return { ...dependency, type: 'directory' };
  const files = [...content].map(([path, bytes]) => ({ path, sha256: hashOf(bytes) }));
  return {
    ...dependency,
    type: 'directory',
    files: files.sort((one, other) => (one.path < other.path ? -1 : 1)),
  };
}

function substance({ source, sha256, dependencies = [] }: LockEntry): unknown {
  return [source, sha256, dependencies.map((dependency) => [dependency.url, dependency.sha256])];
}
