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

export function matchesAny(patterns: string[], flags?: string): (path: string) => boolean {
  const matchers = patterns.map((pattern) => pathMatcher(pattern, flags));
  return (path) => matchers.some((matches) => matches(path));
}

export function pathBreaches(paths: string[], rules: PathRules): Breach[] {
  const named = new Set(rules.writes?.map(fromRoot));
  // Letter case is ignored, as some checkouts will ignore it.
  const isLocked = matchesAny(
    rules.protected_files.filter((pattern) => !named.has(fromRoot(pattern))),
    'i',
  );
  const isWritable = matchesAny(rules.writes ?? ['**']);
  const isProtected = (path: string) => !named.has(path) && isLocked(path);
  const breaches: Breach[] = [
    { rule: 'protected_files', places: paths.filter(isProtected) },
    { rule: 'writes', places: paths.filter((path) => !isWritable(path) && !isProtected(path)) },
  ];
  return breaches.filter(({ places }) => places.length > 0);
}

function fromRoot(pattern: string): string {
  return pattern.replace(/^\.?\//, '');
}
