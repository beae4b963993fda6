import type { Breach } from './breach.js';

/** The harness keys that say where an agent may write. */
export interface PathRules {
  writes?: string[] | undefined;
  protected_files: string[];
}

const WILDCARDS: Record<string, string> = { '**/': '(?:.*/)?', '**': '.*', '*': '[^/]*', '?': '[^/]' };

/** Brackets and braces are ordinary characters here, since real paths hold them: `app/[id]/page.tsx`. */
export function pathMatcher(pattern: string, flags = ''): (path: string) => boolean {
  const source = fromRoot(pattern)
    .replace(/\*\*\/|\*\*|[*?.+^${}()|[\]\\]/g, (token) => WILDCARDS[token] ?? `\\${token}`)
    // The folder's own name matches too, or a link could take its place.
    .replace(/\/$/, '(?:/.*)?');
  const expression = new RegExp(`^${source || '.*'}$`, `su${flags}`);
  return (path) => expression.test(path);
}

export function pathBreaches(paths: string[], rules: PathRules): Breach[] {
  const named = new Set(rules.writes?.map(fromRoot));
  // Letter case is ignored, as some checkouts will ignore it.
  const locks = rules.protected_files
    .filter((pattern) => !named.has(fromRoot(pattern)))
    .map((pattern) => pathMatcher(pattern, 'i'));
  const allowed = rules.writes?.map((pattern) => pathMatcher(pattern));
  const isProtected = (path: string) => !named.has(path) && locks.some((matches) => matches(path));
  const isOutside = (path: string) => allowed !== undefined && !allowed.some((matches) => matches(path));
  const breaches: Breach[] = [
    { rule: 'protected_files', places: paths.filter(isProtected) },
    { rule: 'writes', places: paths.filter((path) => isOutside(path) && !isProtected(path)) },
  ];
  return breaches.filter(({ places }) => places.length > 0);
}

function fromRoot(pattern: string): string {
  return pattern.replace(/^\.?\//, '');
}
