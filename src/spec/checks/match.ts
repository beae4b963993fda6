import { posix } from 'node:path';
import { ANY, fullName, plainTitle, type Declaration } from './declarations.js';
import type { Homes } from './homes.js';
import type { TestCase } from './junit.js';

export type Declared = Declaration & { file: string };

export interface Match {
  cases: TestCase[];
  /** The cases come from several tests, and nothing tells which is meant. */
  ambiguous: boolean;
}

const UNKNOWN_HOME = '';

/** Each case is filed once under the keys that some declaration asks for, so that no two lists are crossed. */
export function matchDeclarations(declared: Declared[], cases: TestCase[], homes: Homes): Match[] {
  const filed = new Map<string, TestCase[]>(declared.flatMap(keysOfDeclaration).map((key) => [key, []]));
  const kinds = new Set([...filed.keys()].map((key) => key.charAt(0)));
  for (const test of declared.length > 0 ? cases : []) {
    const names = [...new Set(namesOf(test, kinds))];
    for (const home of homes.of(test) ?? [UNKNOWN_HOME])
      for (const name of names) filed.get(`${name}\n${home}`)?.push(test);
  }
  return declared.map((declaration) => {
    for (const key of keysOfDeclaration(declaration)) {
      const found = narrow(declaration, filed.get(key) ?? [], homes);
      if (found.length > 0) return { cases: found, ambiguous: isAmbiguous(declaration, found, homes) };
    }
    return { cases: [], ambiguous: false };
  });
}

/** Best first. A key's first letter says what follows: a function, a full title, a bare one, or a word of one. */
function keysOfDeclaration(declaration: Declared): string[] {
  const { kind, name, file } = declaration;
  const full = fullName(declaration);
  const names =
    kind === 'function'
      ? [`f${name}`]
      : full.includes(ANY)
        ? [`w${anchorOf(full)}`]
        : [`t${full}`, `b${plainTitle(name)}`];
  return [file, UNKNOWN_HOME].flatMap((home) => names.map((key) => `${key}\n${home}`));
}

function namesOf(test: TestCase, kinds: Set<string>): string[] {
  const title = titleOf(test);
  const group = `${test.suites.at(-1) ?? ''} `;
  const bare = test.name.startsWith(group) ? test.name.slice(group.length) : test.name.split(' > ').at(-1);
  return [
    ...(kinds.has('f') ? functionsOf(test).map((name) => `f${name}`) : []),
    ...(kinds.has('t') ? [`t${title}`, `b${plainTitle(bare ?? '')}`] : []),
    ...(kinds.has('w') ? ['', ...title.split(' ')].map((word) => `w${word}`) : []),
  ];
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

function narrow(declaration: Declared, cases: TestCase[], homes: Homes): TestCase[] {
  const { kind, groups, file, fixedTitles } = declaration;
  if (kind === 'function') {
    const owner = groups.at(-1) ?? posix.parse(file).name;
    const own = cases.filter(({ classname }) => classname.split(/[.$]/).at(-1) === owner);
    return own.length > 0 ? own : cases;
  }
  const pattern = fullName(declaration);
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

function isAmbiguous(declaration: Declared, cases: TestCase[], homes: Homes): boolean {
  return new Set(cases.map((test) => originOf(declaration, test, homes))).size > 1;
}

function originOf({ kind, name, groups }: Declared, test: TestCase, homes: Homes): unknown {
  if (kind === 'function') return `${test.file} ${test.classname} ${test.name.replace(/[[({/][^]*/, '')}`;
  if (groups.some((group) => group !== ANY && group.includes(ANY))) return undefined;
  if (name.includes(ANY)) return test.suites;
  return homes.of(test) ? `${test.file} ${test.classname} ${titleOf(test)}` : test;
}
