import { posix } from 'node:path';
import { isRecord } from '../../domain/json.js';
import { ConfigError, diagnosticsOf, errorAt, type Diagnostic } from '../diagnostic.js';
import { resolveReference, type Reference } from '../references.js';
import { splitFrontmatter } from '../yaml.js';
import { isRemote, isUrl } from './address.js';
import { fetchReference, type Fetched, type Scope } from './trust.js';

/** How far skills may pull in other skills. */
export interface DependencyLimits {
  maxDepth?: number;
  maxResources?: number;
}

export interface Resources {
  fetched: Fetched[];
  /** The paths of the skills that listed skills depend on. */
  dependencies: string[];
  /** One for each thing that could not be had. */
  failures: Diagnostic[];
}

/** Fetches the remote ones among the references all at once, and then what their skills depend on. */
export async function fetchResources(
  references: Reference[],
  scope: Scope,
  { maxDepth = 10, maxResources = 50 }: DependencyLimits = {},
): Promise<Resources> {
  const found: Resources = { fetched: [], dependencies: [], failures: [] };
  const seen = new Set(references.map(({ path }) => path));

  async function take(reference: Reference, depth: number): Promise<Fetched[]> {
    try {
      const fetched = await fetchReference(reference, scope);
      requireNamedFile(fetched);
      const needed = dependenciesOf(fetched).filter(({ path }) => !seen.has(path) && seen.add(path));
      found.dependencies.push(...needed.map(({ path }) => path));
      if (needed.length > 0 && (depth >= maxDepth || found.dependencies.length > maxResources)) {
        const problem = `The skills' dependencies are more than ${maxDepth} deep, or more than ${maxResources} in all.`;
        throw new ConfigError(errorAt(reference.place, problem, 'Depend on fewer skills.'));
      }
      return [fetched, ...(await Promise.all(needed.map((next) => take(next, depth + 1)))).flat()];
    } catch (error) {
      found.failures.push(...diagnosticsOf(error, reference.place));
      return [];
    }
  }

  const remote = references.filter(({ path }) => isRemote(path));
  found.fetched = (await Promise.all(remote.map((reference) => take(reference, 0)))).flat();
  found.dependencies.sort();
  return found;
}

function requireNamedFile({ reference: { kind, path, url, place }, content }: Fetched): void {
  const name = kind === 'script' ? posix.basename(path) : kind === 'skill' ? 'SKILL.md' : undefined;
  if (!name || Buffer.isBuffer(content) || content.has(name)) return;
  throw new ConfigError(errorAt(place, `There is no ${name} at ${url}.`, 'Correct the path.'));
}

function dependenciesOf({ reference, content }: Fetched): Reference[] {
  if (reference.kind !== 'skill' || Buffer.isBuffer(content)) return [];
  const file = `${reference.url}/SKILL.md`;
  const { data } = splitFrontmatter(content.get('SKILL.md')?.toString() ?? '', file);
  const listed = isRecord(data) && Array.isArray(data.dependencies) ? data.dependencies.map(String) : [];
  return listed.map((written, index) =>
    // A relative one starts beside the skill's folder.
    resolveReference(isUrl(written) ? written : (URL.parse(written, reference.url)?.href ?? written), {
      kind: 'skill',
      field: [...reference.field, 'dependencies', index],
      place: { file, line: 1 },
    }),
  );
}
