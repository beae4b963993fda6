import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parse, stringify } from 'yaml';
import { deleteIn, setIn } from '../../src/setup/edit/yaml-edit.js';

function edit(text, path, value) {
  const file = { name: 'config.yaml', text };
  return value === undefined ? deleteIn(file, path) : setIn(file, path, value);
}

const CASES = [
  ['a: 1 # why\nb: 2\n', ['a'], 'x', 'a: x # why\nb: 2\n'],
  ['a:   "old"\n', ['a'], 'new', 'a:   "new"\n'],
  ['a: >\n  one\n  two\n\nb: 2\n', ['a'], 'x', 'a: x\n\nb: 2\n'],
  ['a: # none\nb: 2\n', ['a'], 'x', 'a: x # none\nb: 2\n'],
  ['a: 1\n# the end\n', ['b'], 'no', 'a: 1\nb: "no"\n# the end\n'],
  ['a: 1', ['b'], 'x', 'a: 1\nb: x'],
  ['', ['list', 0], { name: 'x' }, 'list:\n  - name: x\n'],
  ['# only this\n', ['a'], 'x', '# only this\na: x\n'],
  ['---\n', ['a'], 'x', '---\na: x\n'],
  ['list: # none yet\nb:\n    - 1\n', ['list', 0], 'x', 'list: # none yet\n    - x\nb:\n    - 1\n'],
  [
    'list:\n- a # one\n\n# next\nb: 1\n',
    ['list', 1],
    { c: 'd', e: 'f' },
    'list:\n- a # one\n- c: d\n  e: f\n\n# next\nb: 1\n',
  ],
  ['list:\n    -   a: 1\n', ['list', 0, 'b'], 'x', 'list:\n    -   a: 1\n        b: x\n'],
  ['list:\n  - a.yaml # mine\n', ['list', 0], { source: 'a.yaml' }, 'list:\n  - source: a.yaml # mine\n'],
  ['list: []\n', ['list', 0], { a: 'b' }, 'list: [{ a: b }]\n'],
  ['list: [a, b] # two\n', ['list', 2], 'c, d', 'list: [a, b, "c, d"] # two\n'],
  ['{"a": {"b": "c"}}', ['a', 'd'], 'e', '{"a": {"b": "c", d: e}}'],
  ['a: 1\n', ['b'], 'x: y\n# z', 'a: 1\nb: "x: y\\n# z"\n'],
  ['# top\na: 1 # gone\n# stays\nb: 2\n', ['a'], undefined, '# top\n# stays\nb: 2\n'],
  ['list:\n  - a: 1\n    b: 2\n  # next\n  - c\n', ['list', 0], undefined, 'list:\n  # next\n  - c\n'],
  ['list:\n  - a: 1\n    b: 2\n', ['list', 0, 'a'], undefined, 'list:\n  - b: 2\n'],
  ['list: [a, b, c]\n', ['list', 1], undefined, 'list: [a, c]\n'],
  ['list: [\n  a, # one\n  b, # two\n]\n', ['list', 1], undefined, 'list: [\n  a, # one\n]\n'],
  ['list: [a]\nroles: []\n', ['list', 0], undefined, 'roles: []\n'],
  ['a: 1\n', ['b', 'c'], undefined, 'a: 1\n'],
];

test.each(CASES)('%j at %j', (text, path, value, expected) => {
  expect(edit(text, path, value)).toBe(expected);
  const saved = (each) => `\uFEFF${each.replaceAll('\n', '\r\n')}`;
  if (text.includes('\n')) expect(edit(saved(text), path, value)).toBe(saved(expected));
});

test.each([
  ['a: &shared { model: x }\nb: *shared\n', ['a', 'model'], 'y'],
  ['a: &shared { model: x }\nb: *shared\n', ['a'], undefined],
  ['a: &shared { model: x }\nb: { <<: *shared }\n', ['b', 'model'], undefined],
])('refuses an edit that would reach further than asked: %j', (text, path, value) => {
  expect(() => edit(text, path, value)).toThrow(/config.yaml cannot be changed.*anchor/);
});

test('any text can be added to any layout, and removing it gives the file back', () => {
  const entries = fc.array(fc.record({ name: fc.string(), model: fc.string() }), { minLength: 1 });
  const style = fc.record({
    indent: fc.integer({ min: 2, max: 6 }),
    indentSeq: fc.boolean(),
    collectionStyle: fc.constantFrom('any', 'flow'),
  });
  fc.assert(
    fc.property(
      entries,
      style,
      fc.string({ unit: 'grapheme-ascii' }),
      fc.nat(),
      (agents, options, value, pick) => {
        const text = `# head\n${stringify({ roles: [], agents, last: 'x' }, options)}# tail\n`;
        const path = ['agents', pick % agents.length, 'effort'];
        const edited = edit(text, path, value);
        expect(parse(edited).agents[path[1]].effort).toBe(value);
        expect(edit(edited, path)).toBe(text);
      },
    ),
    { seed: 5 },
  );
});
