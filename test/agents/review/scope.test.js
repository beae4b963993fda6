import { describe, expect, test } from '@jest/globals';
import { protectedAmong } from '../../../src/agents/review/protected-paths.js';
import { needsDelegates, scopeOf } from '../../../src/agents/review/scope.js';
import { reviewSettings } from '../../../src/agents/review/settings.js';

function file(path, lines = 1, oldPath = path) {
  return { path, oldPath, patch: Buffer.from(`@@ -0,0 +1,${lines} @@\n${'+x\n'.repeat(lines)}`) };
}
const many = (count) => Array.from({ length: count }, (_, index) => file(`src/${index}.js`));
const scope = (files, ignore = []) => scopeOf(files, { generated: new Set(['api.pb.go']), ignore });

describe('files that are not read', () => {
  test.each([
    ['web/package-lock.json', [], true],
    ['Cargo.lock', [], true],
    ['go.sum', [], true],
    ['api.pb.go', [], true],
    ['src/lock.json', [], false],
    ['src/file-lock.ts', [], false],
    ['a/.b/c.snap', ['*.snap'], true],
    ['a/vendor/b.js', ['vendor/'], true],
    ['a/vendor/b.js', ['/vendor'], false],
    ['docs/api/a/b.html', ['docs/api/**/*.html'], true],
    ['src/a.js', ['!docs/a.md', '', '/'], false],
  ])('%s with %j: %s', (path, ignore, ignored) => {
    expect(scope([file(path)], ignore).ignored).toHaveLength(Number(ignored));
  });

  test('a file moved into an ignored folder is read', () => {
    expect(scope([file('vendor/a.js', 1, 'src/a.js')], ['vendor/']).read).toHaveLength(1);
  });

  test('take up no room', () => {
    expect(scope([file('yarn.lock', 50_000), file('a.js', 10_000)]).overflow).toEqual([]);
  });
});

test.each([
  ['files', [...many(200), file('z/auth.js')], ['src/199.js']],
  ['lines', [file('big.js', 10_001), file('small.js')], ['big.js']],
  ['bytes', [{ ...file('min.js'), patch: Buffer.alloc(2 ** 20 + 1, 'x') }], ['min.js']],
])('what is past the limit on %s overflows, sensitive files last', (_, files, overflow) => {
  expect(scope(files).overflow.map(({ path }) => path)).toEqual(overflow);
});

test.each([
  ['a small change', [file('a.js', 300)], false],
  ['many lines', [file('a.js', 301)], true],
  ['many files', many(11), true],
  ['authentication', [file('src/userAuthService.ts')], true],
  ['a migration', [file('db/migrations/1.sql')], true],
  ['a word that only looks sensitive', [file('src/author.ts'), file('src/oracle.ts')], false],
  ['prose about security', [file('docs/security.md')], false],
])('delegates for %s: %#', (_, files, expected) => {
  expect(needsDelegates(files)).toBe(expected);
});

test.each([
  ['.github/workflows/ci.yml', true],
  ['.GitHub/CODEOWNERS', true],
  ['.github', true],
  ['docs/CODEOWNERS', true],
  ['api/Dockerfile.dev', true],
  ['scripts/a.sh', true],
  ['src/scripts/a.js', false],
  ['src/dockerfile_test.go', false],
])('%s is protected under either name of a rename: %s', (path, guarded) => {
  const entries = ['.github/', './scripts/', 'CODEOWNERS', 'Dockerfile'];
  const expected = guarded ? [path] : [];
  expect(protectedAmong([file(path, 1, 'x')], entries)).toEqual(expected);
  expect(protectedAmong([file('x', 1, path)], entries)).toEqual(expected);
});

describe('settings', () => {
  const valid = { REVIEW_FINDING_SEVERITY_THRESHOLD: ' High ', REVIEW_PROTECTED_PATHS: 'a/, b' };
  const harness = { protected_files: ['.fullsend/'] };
  const read = (settings) => reviewSettings({ settings: { ...valid, ...settings }, harness });

  test('are read as people type them', () => {
    expect(read({ REVIEW_SKIP_AUTHORS: 'app/renovate, Sam' })).toMatchObject({
      threshold: 'high',
      protectedPaths: ['.fullsend/', 'a/', 'b'],
      skipAuthors: ['renovate[bot]', 'Sam'],
    });
    expect(read({ REVIEW_PROTECTED_PATHS: '' }).protectedPaths).toEqual([]);
  });

  test.each([
    ['REVIEW_FINDING_SEVERITY_THRESHOLD', 'severe'],
    ['REVIEW_PROTECTED_PATHS', ' , '],
    ['REVIEW_PROTECTED_PATHS', undefined],
  ])('%s = %j is refused by name', (name, value) => {
    expect(() => read({ [name]: value })).toThrow(name);
  });
});
