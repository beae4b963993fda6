import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { idsInCycles } from '../../../src/spec/records/cycles.js';
import { sortProblems } from '../../../src/spec/records/problem.js';
import { parseSpec } from '../../../src/spec/records/spec.js';
import { validateSpec } from '../../../src/spec/records/validate.js';
import { id, pathOf, record, records } from './files.js';

function problems(head, base = {}) {
  const files = (texts) => new Map(Object.entries(texts));
  return sortProblems(validateSpec(parseSpec(files(head)), files(base), ['snappy', 'c++']));
}
const rules = (...args) => problems(...args).map(({ line, rule }) => `${line} ${rule}`);
const link = (type, number) => ({ relationships: [{ type, target: id(number) }] });
const RETIRED = { status: 'retired' };
const ONE = record(1)[pathOf(1)];

test.each([
  ['ubiquitous', 'The cart shall show "if fast" and `shall` to a user\'s breakfast guest.', []],
  ['event-driven', 'When a, b or c is added, the cart shall update.', []],
  ['state-driven', 'WHILE empty, the cart SHALL hide.', []],
  ['unwanted-behavior', 'If payment fails, then the cart shall keep its items.', []],
  ['optional-feature', 'Where coupons are on, the cart shall list them.', []],
  ['complex', 'Where coupons are on, while open, if one expires, then the cart shall drop it.', []],
  ['complex', 'When one expires, while open, the cart shall drop it.', ['shape']],
  ['complex', 'When one expires, the cart shall drop it.', ['shape']],
  ['event-driven', 'While open, when one expires, the cart shall drop it.', ['shape']],
  ['unwanted-behavior', 'If payment fails, the cart shall keep its items.', ['shape']],
  ['event-driven', 'The cart shall update.', ['shape']],
  ['ubiquitous', 'The cart shall.', ['shape']],
  ['ubiquitous', 'The cart must update.', ['shall']],
  ['ubiquitous', 'The cart shall update and shall save.', ['shall']],
  ['ubiquitous', 'The cart shall update unless locked.', ['condition']],
  [
    'ubiquitous',
    "The user's cart shall be Fast, the shoppers' list snappy, etc.",
    ['vague', 'vague', 'vague'],
  ],
])('%s: %s', (type, text, expected) => {
  expect(rules(record(1, { type, text }))).toEqual(expected.map((rule) => `3 ${rule}`));
});

test.each([
  ['no scope', record(1, { applies_to: { scopes: [] } }), {}, ['4 schema']],
  ['a wrong status', record(1, { status: 'done' }), {}, ['7 schema']],
  ['an unknown key', record(1, { owner: 'me' }), {}, ['10 unknown-key']],
  ['a malformed ID', record(1, { id: 'REQ-1' }), {}, ['1 id']],
  ['an ID used twice', { ...record(1), ...record(2, { id: id(1) }) }, {}, ['1 id']],
  ['another file name', { [pathOf(1).replace('yaml', 'yml')]: ONE }, {}, ['1 filename']],
  ['a deletion', {}, record(1), ['1 id']],
  ['new text', record(1, { text: 'The cart shall sing.' }), record(1), ['3 immutable']],
  ['old wording', record(1, { text: 'Be fast.', ...RETIRED }), record(1, { text: 'Be fast.' }), []],
  ['reactivation', record(1), record(1, RETIRED), ['7 reactivation']],
  ['no source', record(1, { sources: [] }), {}, ['8 sources']],
  ['an unknown interface', record(1, { applies_to: { interfaces: ['api'] } }), {}, ['6 reference']],
  ['an unknown target', record(1, link('related-to', 2)), {}, ['11 reference']],
  ['an unknown relationship', { ...record(1, link('blocks', 2)), ...record(2) }, {}, ['11 relationship']],
  ['a replacement', { ...record(1, RETIRED), ...record(2, link('supersedes', 1)) }, record(1), []],
  [
    'an active predecessor',
    { ...record(1), ...record(2, link('supersedes', 1)) },
    record(1),
    ['11 replacement'],
  ],
  [
    'an old replacement',
    { ...record(1, RETIRED), ...record(2, link('supersedes', 1)) },
    records(1, 2),
    ['11 replacement'],
  ],
  [
    'retiring what an unchanged record needs',
    { ...record(1, RETIRED), ...record(2, link('depends-on', 1)) },
    { ...record(1), ...record(2, link('depends-on', 1)) },
    ['11 retired-dependency'],
  ],
  [
    'a cycle',
    { ...record(1, link('depends-on', 2)), ...record(2, link('depends-on', 1)) },
    {},
    ['11 cycle', '11 cycle'],
  ],
  [
    'two related records',
    { ...record(1, link('related-to', 2)), ...record(2, link('related-to', 1)) },
    {},
    [],
  ],
  [
    'a broken record, once',
    { [pathOf(1)]: 'id: a\nid: b\n', ...record(2, link('depends-on', 1)) },
    record(1),
    ['2 schema'],
  ],
])('%s', (_, head, base, expected) => {
  expect(rules(head, base)).toEqual(expected);
});

test.each([
  ['a BOM and CRLF', `\uFEFF${ONE.replaceAll('\n', '\r\n')}`],
  ['wrapped text', ONE.replace('text: The cart ', 'text: |\n  The cart\n  ')],
  [
    'capitals, a bare number and an empty key',
    `---\n${ONE.replace('active', 'Active').replace('"#1"', '1')}relationships:\n`,
  ],
])('%s changes nothing', (_, text) => {
  expect(rules({ [pathOf(1)]: text }, record(1))).toEqual([]);
  expect(rules({ [pathOf(1)]: text })).toEqual([]);
});

test.each([
  [ONE.replace('"#1"', '#1'), 'in quotes'],
  [ONE.replace('\n  - "#1"', ' [#1]'), 'in quotes'],
  [Buffer.from(ONE, 'utf16le').toString(), 'UTF-8'],
  ['', '`id` is missing'],
])('names the cause in %j', (text, cause) => {
  expect(problems({ [pathOf(1)]: text })[0].message).toContain(cause);
});

test('finds a cycle exactly when something depends on itself', () => {
  const graphs = fc.array(fc.array(fc.nat(5), { maxLength: 2 }), { minLength: 6, maxLength: 6 });
  const property = fc.property(graphs, (graph) => {
    const found = idsInCycles(
      new Map(
        graph.map((targets, id) => [
          id,
          { id, relationships: targets.map((target) => ({ type: 'depends-on', target })) },
        ]),
      ),
    );
    const looping = [...graph.keys()].filter((start) => {
      const reached = new Set(graph[start]);
      for (const each of reached) for (const next of graph[each]) reached.add(next);
      return reached.has(start);
    });
    expect([looping.every((each) => found.has(each)), found.size > 0]).toEqual([true, looping.length > 0]);
  });
  fc.assert(property, { seed: 7 });
});
