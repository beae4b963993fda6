import { expect, test } from '@jest/globals';
import { alwaysProtected } from '../../src/config/protected-paths.js';
import { pathBreaches, pathMatcher } from '../../src/git/path-rules.js';

test.each([
  ['src/', ['src/a', 'src/a/.b', 'src/new\nline', 'src'], ['srcs/a', 'lib/src/a']],
  ['./src/*/', ['src/a/b'], ['lib/a/b']],
  ['*.md', ['a.md', '.md'], ['docs/a.md', 'amd']],
  ['**/*.md', ['a.md', 'docs/deep/a.md'], ['a.mdx']],
  ['docs/**', ['docs/a/b'], ['docsa']],
  ['a?c', ['abc', 'a😀c'], ['a/c', 'ac']],
  ['app/[id]/(x){y}+.ts', ['app/[id]/(x){y}+.ts'], ['app/i/xy.ts']],
  ['src', ['src'], ['src/a']],
])('%j matches as documented', (pattern, matching, others) => {
  expect([...matching, ...others].filter(pathMatcher(pattern))).toEqual(matching);
});

const CI = '.github/workflows/ci.yml';
test.each([
  [{}, 'a', undefined],
  [{}, CI, 'protected_files'],
  [{}, '.FullSend/config.yaml', 'protected_files'],
  [{ protected_files: ['LICENSE'] }, 'LICENSE', 'protected_files'],
  [{ writes: [] }, 'a', 'writes'],
  [{ writes: ['docs/'] }, 'docs/a', undefined],
  [{ writes: ['**'] }, CI, 'protected_files'],
  [{ writes: ['.github/'] }, CI, 'protected_files'],
  [{ writes: ['.github/workflows/'] }, CI, undefined],
  [{ writes: [CI] }, CI, undefined],
  [{ writes: ['.github/workflows/'], protected_files: [CI] }, CI, 'protected_files'],
])('under %j, %s breaks: %s', (rules, path, rule) => {
  const protected_files = [...alwaysProtected('.fullsend'), ...(rules.protected_files ?? [])];
  expect(pathBreaches([path], { ...rules, protected_files })).toEqual(rule ? [{ rule, places: [path] }] : []);
});
