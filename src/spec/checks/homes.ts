import { posix } from 'node:path';
import { addTo } from '../../domain/lists.js';
import type { TestCase } from './junit.js';

const SOURCE_FILE = /^\S+\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|rb|php|cs)$/;

export interface Homes {
  /** The test files that a case may come from. Undefined if its report does not tell. */
  of(test: TestCase): string[] | undefined;
  /** For a case that stands for code that could not be loaded, the files that it may mean. */
  unloaded(test: TestCase): string[] | undefined;
}

/** Reports name a case's source by a path, a dotted module or class, or a Go package. */
export function homesAmong(files: string[]): Homes {
  const byPath = new Map<string, string[]>();
  const byPackage = new Map<string, string[]>();
  for (const file of files) {
    for (const ending of endingsOf(file)) {
      addTo(byPath, ending, file);
      addTo(byPath, ending.replace(/\.\w+$/, ''), file);
    }
    if (file.endsWith('.go')) addTo(byPackage, posix.dirname(file), file);
  }
  const whole = new Set(files);

  /** The report's path may start above the repository's root, or below it. */
  function atPath(path: string): string[] {
    const endings = endingsOf(path.replaceAll('\\', '/').replace(/^\.\//, ''));
    const exact = endings.find((ending) => whole.has(ending));
    if (exact === endings[0] && exact) return [exact];
    return byPath.get(endings[0] ?? '') ?? (exact ? [exact] : []);
  }

  function named(name: string): string[] | undefined {
    if (SOURCE_FILE.test(name) && atPath(name).length > 0) return atPath(name);
    if (SOURCE_FILE.test(name) && name.includes('/')) return [];
    const inPackage = endingsOf(name).find((ending) => byPackage.has(ending));
    if (inPackage) return byPackage.get(inPackage);
    // A module's own package is at the root, whatever it is called.
    if (name.includes('/')) return byPackage.get('.');
    const parts = name.split(/[.$]/);
    for (; parts.length > 0; parts.pop()) {
      const found = byPath.get(parts.join('/'))?.filter((file) => !/\.[cm]?[jt]sx?$/.test(file));
      if (found?.length) return found;
    }
    return undefined;
  }

  const known = new Map<string, string[] | undefined>();
  function lookUp(name: string, find: typeof named): string[] | undefined {
    if (!known.has(name)) known.set(name, find(name));
    return known.get(name);
  }

  return {
    of({ file, classname, name }) {
      if (file) return lookUp(file, atPath);
      // Jest repeats the title there, and Node writes `test`.
      return classname === name || classname === 'test' ? undefined : lookUp(classname, named);
    },
    unloaded({ result, name, classname, suites }) {
      if (result !== 'fail') return undefined;
      if (SOURCE_FILE.test(name) && [name, 'test'].includes(classname)) return atPath(name);
      if (classname === 'Test suite failed to run') return atPath(name);
      if (name === 'TestMain') return named(suites.at(-1) ?? '') ?? byPackage.get('.') ?? [];
      if (classname === '' && suites[0] === 'pytest') return named(name) ?? [];
      return ['', 'initializationError', classname].includes(name) &&
        suites[0] === classname &&
        !name.includes(' ')
        ? named(classname)
        : undefined;
    },
  };
}

/** Longest first. */
function endingsOf(path: string): string[] {
  return path.split('/').map((_, index, steps) => steps.slice(index).join('/'));
}
