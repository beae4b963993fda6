import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from '@jest/globals';
import { bind } from '../../../src/spec/checks/bind.js';
import { evidenceOf } from '../../../src/spec/checks/evidence.js';
import { readReports } from '../../../src/spec/checks/junit.js';
import { gapsIn } from '../../../src/spec/checks/measured.js';
import { scanTags } from '../../../src/spec/checks/tags.js';
import { parseSpec } from '../../../src/spec/records/spec.js';
import { id, records } from '../records/files.js';

const spec = parseSpec(new Map(Object.entries(records(1, 2, 3, 4, 5, 6, 7, 8, 9))));
const folder = mkdtempSync(join(tmpdir(), 'fullsend-junit-'));
afterAll(() => rmSync(folder, { recursive: true }));

function bound(cases, sources) {
  const tags = Object.entries(sources).flatMap(([file, text]) => scanTags(text, file));
  const binding = bind(cases, { files: Object.keys(sources), tags });
  const rows = Object.values(evidenceOf(spec, binding, { sha: '', complete: true }).requirements);
  return { binding, rows, results: rows.map(({ tests }) => tests.map(({ result }) => result).join(' ')) };
}

function read(xml) {
  writeFileSync(join(folder, 'a.xml'), xml);
  return readReports(folder, ['a.xml']);
}

test.each([
  ['jest', 'junit.xml', 2],
  ['vitest', 'junit.xml', 2],
  ['node', 'junit.xml', 2],
  ['node', 'junit-24.xml', 2],
  ['pytest', 'junit.xml', 2],
  ['go', 'junit.xml', 3],
  ['maven', '.xml', 2],
])('binds the real report of %s (%s)', async (tool, report, rows) => {
  const root = fileURLToPath(new URL(`../samples/${tool}`, import.meta.url));
  const files = readdirSync(root, { recursive: true });
  const reports = files.filter((file) => file.startsWith('reports/') && file.endsWith(report));
  const run = { ...(await readReports(root, reports)), reports, ending: 'failed' };
  const sources = files.filter((file) => /\.(.js|py|go|java)$/.test(file));
  for (const ending of ['\n', '\r\n']) {
    const texts = sources.map((file) => [
      file,
      readFileSync(join(root, file), 'utf8').replaceAll('\n', ending),
    ]);
    const { binding, results, rows: evidence } = bound(run.cases, Object.fromEntries(texts));
    const table = Array(rows).fill('pass').join(' ');
    expect(results).toEqual([
      'pass',
      'pass',
      table,
      'fail',
      'skipped',
      'pass',
      'unexecuted',
      'unexecuted',
      '',
    ]);
    expect(evidence.map(({ status }) => status).join(' ')).toBe(
      'pass pass pass fail incomplete pass incomplete incomplete untested',
    );
    expect(binding.ambiguous).toEqual([]);
    expect(gapsIn({ run, binding })).toEqual([expect.stringMatching(/^\S*coupon\S+ did not load/i)]);
  }
});

const TAG = `@req:${id(1)}`;
const passing = (name, classname = name) => ({ name, classname, file: '', suites: [], result: 'pass' });

test.each([
  [
    'a.rs',
    `// ${TAG}\n#[test]\n#[should_panic(expected = "]")]\nfn adds() {}`,
    passing('cart::tests::adds', 'shop'),
  ],
  [
    'CartTest.kt',
    `class CartTest {\n  // ${TAG}\n  @Test fun \`adds one\`() {}\n}`,
    passing('adds one()', 'shop.CartTest'),
  ],
  ['a_test.go', `// ${TAG}\nfunc (s *Cart) TestAdds() {}`, passing('TestCart/TestAdds', 'shop')],
  [
    'test_a.py',
    `\uFEFF# ${TAG.toLowerCase()}\n\nasync def test_adds():`,
    passing('test_adds[a/b.c]', 'test_a'),
  ],
  ['a.js', `// ${TAG}\nit(\n  'isn\\'t (empty)',\n  () => {});`, passing(" isn't (empty)")],
  ['a.js', `describe(Cart.name, () => {\n  // ${TAG}\n  it('adds', () => {});\n});`, passing('Cart adds')],
  [
    'a.js',
    `describe.each([\n  1,\n])('of %i', () => {\n  // ${TAG}\n  it('adds', () => {});\n});`,
    passing('of 1 adds'),
  ],
  ['a.js', `// ${TAG}\ntest.each\`\n  a\n  \${1}\n\`('adds $a', () => {});`, passing('adds 1')],
  ['a.js', `test.each([1])('%s adds ${TAG} to %s', () => {});`, passing(`1 adds ${TAG} to 2`)],
  ['a.js', `describe('cart ${TAG}', () => {});`, { ...passing('adds', 'test'), suites: [`cart ${TAG}`] }],
])('binds in %s: %j', (file, source, testCase) => {
  expect(bound([testCase, passing('other')], { [file]: source }).results[0]).toBe('pass');
});

test.each([
  ['ends in the same words', { 'a.js': `// ${TAG}\ntest('adds', () => {});` }, passing('never adds')],
  [
    'is in another file',
    { 'a/test_x.py': `# ${TAG}\ndef test_a():`, 'b/test_x.py': '' },
    passing('test_a', 'b.test_x'),
  ],
  ['is further down', { 'a.js': `// ${TAG}\nconst a = 1;\ntest('adds', () => {});` }, passing('adds')],
  ['was commented out', { 'a.js': `// test('old ${TAG}', () => {});\n` }, passing('old')],
])('takes no credit from a test that %s', (_, sources, testCase) => {
  expect(bound([testCase], sources).results[0]).toBe('unexecuted');
});

test('a title that did not run keeps its ID unproven, though another passes', () => {
  const sources = { 'a.js': `test('one ${TAG}')`, 'b.js': `test('two ${TAG}')` };
  expect(bound([passing(`one ${TAG}`)], sources).results[0]).toBe('pass unexecuted');
});

test('two tests of one name are ambiguous, unless the report gives their files', () => {
  const sources = { 'a.js': `\n// ${TAG}\ntest('adds', () => {});`, 'b.js': '' };
  expect(bound([passing('adds'), passing('adds')], sources).binding.ambiguous).toMatchObject([
    { file: 'a.js', line: 2 },
  ]);
  const cases = [
    { ...passing('adds'), file: '/checkout/a.js' },
    { ...passing('adds'), file: '/checkout/b.js', result: 'fail' },
  ];
  expect(bound(cases, sources).results[0]).toBe('pass');
});

test('a failure outranks a skip, and colours in output do no harm', async () => {
  const { cases } = await read(
    '\uFEFF<?xml version="1.0"?>\r\n<testsuite><testcase name="a"><error>\u001b[31mno</error><skipped/></testcase></testsuite>',
  );
  expect(cases).toMatchObject([{ name: 'a', result: 'fail' }]);
});

test("a failing todo of Node's is skipped, as it is for the suite", async () => {
  const { cases } = await read(
    '<testsuite><testcase name="a"><skipped type="todo"/><failure/></testcase></testsuite>',
  );
  expect(cases).toMatchObject([{ name: 'a', result: 'skipped' }]);
});

test.each([
  ['\n<!DOCTYPE testsuite [<!ENTITY a "b">]><testsuite><testcase name="&a;"/></testsuite>', 2, 'DTD'],
  ['<testsuite>\n<testcase name="a"/>\n<testcase', 3, 'unclosed'],
  ['<coverage><testcase name="a"/></coverage>', 1, '<coverage>'],
  ['', 1, 'root element'],
])('a broken report is named and proves nothing: %j', async (xml, line, cause) => {
  expect(await read(xml)).toMatchObject({
    cases: [],
    problems: [{ file: 'a.xml', line, message: expect.stringContaining(cause) }],
  });
});
