import { posix } from 'node:path';
import { addTo } from '../../domain/lists.js';
import { ANY, plainTitle, type Declaration } from './declarations.js';
import type { Homes } from './homes.js';
import type { TestCase } from './junit.js';

export interface Match {
  cases: TestCase[];
  /** The cases come from several tests, and nothing tells which is meant. */
  ambiguous: boolean;
}

/** The names under which a case can be looked up. */
const NAMES = {
  function: functionsOf,
  title: (test: TestCase) => [titleOf(test)],
  bare: (test: TestCase) => [bareTitleOf(test)],
  word: (test: TestCase) => ['', ...titleOf(test).split(' ')],
};

type Key = [kind: keyof typeof NAMES, name: string];
type Index = (key: Key) => TestCase[];

/** Returns a search for a declaration's cases: among those of its file, and then those that name no file. */
export function caseFinder(cases: TestCase[], homes: Homes): (declaration: Declaration) => Match {
  const byHome = new Map<string[] | undefined, TestCase[]>();
  for (const test of cases) addTo(byHome, homes.of(test), test);
  const byFile = new Map<string, Index[]>();
  for (const [files = [], own] of byHome) {
    const index = indexOf(own);
    for (const file of files) addTo(byFile, file, index);
  }
  const homeless = [indexOf(byHome.get(undefined) ?? [])];

  return (declaration) => {
    const keys = keysOf(declaration);
    for (const indexes of [byFile.get(declaration.file) ?? [], homeless]) {
      for (const key of keys) {
        const found = narrow(
          declaration,
          ([] as TestCase[]).concat(...indexes.map((index) => index(key))),
          homes,
        );
        if (found.length > 0) return { cases: found, ambiguous: isAmbiguous(declaration, found, homes) };
      }
    }
    return { cases: [], ambiguous: false };
  };
}

/** Each kind of name is indexed when it is first asked for. */
function indexOf(cases: TestCase[]): Index {
  const indexes = new Map<Key[0], Map<string, TestCase[]>>();
  return ([kind, name]) => {
    let index = indexes.get(kind);
    if (!index) {
      indexes.set(kind, (index = new Map<string, TestCase[]>()));
      for (const test of cases)
        for (const own of NAMES[kind](test)) if (index.get(own)?.at(-1) !== test) addTo(index, own, test);
    }
    return index.get(name) ?? [];
  };
}

/** Best first. */
function keysOf({ kind, name, full }: Declaration): Key[] {
  if (kind === 'function') return [['function', name]];
  return full.includes(ANY)
    ? [['word', anchorOf(full)]]
    : [
        ['title', full],
        ['bare', name],
      ];
}

function bareTitleOf({ name, suites }: TestCase): string {
  const group = `${suites.at(-1) ?? ''} `;
  return plainTitle(name.startsWith(group) ? name.slice(group.length) : (name.split(' > ').at(-1) ?? ''));
}

/** Node's runner leaves the groups to the `testsuite` elements. */
function titleOf({ name, classname, suites }: TestCase): string {
  const isNode =
    classname === 'test' ||
    (classname === suites.join('.') && classname !== name && !/\.[cm]?[jt]sx?$/.test(classname));
  return plainTitle(isNode ? [...suites, name].join(' ') : name);
}

/** Without groups and parameters. A method of a Go suite runs as a subtest. */
function functionsOf({ name }: TestCase): string[] {
  const [own = '', subtest = ''] = name.replace(/[[({][^]*/, '').split('/');
  return [own.split(/::|\./).at(-1)?.trim() ?? '', ...(subtest.startsWith('Test') ? [subtest] : [])];
}

/** The longest word that is sure to stand alone. */
function anchorOf(pattern: string): string {
  return pattern
    .split(' ')
    .reduce((best, word) => (word.includes(ANY) || word.length <= best.length ? best : word), '');
}

function narrow(declaration: Declaration, cases: TestCase[], homes: Homes): TestCase[] {
  const { kind, groups, file, fixedTitles, full: pattern } = declaration;
  if (kind === 'function') {
    if (cases.length < 2) return cases;
    const owner = groups.at(-1) ?? posix.parse(file).name;
    const own = cases.filter(({ classname }) => classname.split(/[.$]/).at(-1) === owner);
    return own.length > 0 ? own : cases;
  }
  if (!pattern.includes(ANY))
    return cases.filter((test) => titleOf(test) === pattern || hasGroups(test, groups, homes));
  // The space lets a group that cannot be seen be absent.
  const parts = (pattern.startsWith(ANY) ? pattern : ` ${pattern}`).split(ANY);
  return cases.filter((test) => fits(` ${titleOf(test)}`, parts) && !fixedTitles.has(titleOf(test)));
}

/** For reporters that join a title to its groups in a way of their own. */
function hasGroups(test: TestCase, groups: string[], homes: Homes): boolean {
  const label = [...test.suites, test.classname, test.name].join(' ');
  return groups.length > 0 ? groups.every((group) => label.includes(group)) : homes.of(test) !== undefined;
}

function fits(title: string, [first = '', ...rest]: string[]): boolean {
  let at = title.startsWith(first) ? first.length : -1;
  for (const part of rest.slice(0, -1)) {
    const found = at < 0 ? -1 : title.indexOf(part, at);
    at = found < 0 ? -1 : found + part.length;
  }
  return at >= 0 && title.slice(at).endsWith(rest.at(-1) ?? '');
}

function isAmbiguous(declaration: Declaration, cases: TestCase[], homes: Homes): boolean {
  return cases.length > 1 && new Set(cases.map((test) => originOf(declaration, test, homes))).size > 1;
}

function originOf({ kind, name, groups }: Declaration, test: TestCase, homes: Homes): unknown {
  if (kind === 'function') return `${test.file} ${test.classname} ${test.name.replace(/[[({/][^]*/, '')}`;
  if (groups.some((group) => group !== ANY && group.includes(ANY))) return undefined;
  if (name.includes(ANY)) return test.suites;
  return homes.of(test) ? `${test.file} ${test.classname} ${titleOf(test)}` : test;
}
