import { expect, test } from '@jest/globals';
import { compileTrigger } from '../../src/cel/trigger.js';

const event = { id: 42, labels: ['a', 'b'], absent: undefined, body: `${'a'.repeat(4000)}!` };

test.each([
  ['event.id == 42 && event.id == 42.0 && event.id % 2 == 0', true],
  ['has(event.absent)', false],
  ['event.absent.x || true', true],
  ['true // a final comment', true],
  ['event.labels.exists(x, event.labels.all(y, x <= y))', true],
  ['event.labels.map(x, x + x).filter(x, x == "aa").exists(x, true)', true],
  ['event.body.matches("^(a+)+$")', false],
  ['event.absent.x', expect.any(Error)],
  ['"true"', expect.any(Error)],
])('%s', (source, result) => {
  expect(compileTrigger(source)(event)).toEqual(result);
});

test.each([
  ['bad syntax', 'event.id ==', /./],
  ['three nested loops', 'event.l.all(a, event.l.all(b, event.l.all(c, true)))', /loops could take/],
  [
    'two loops over long lists',
    `[${'1,'.repeat(1500)}].all(a, [${'1,'.repeat(1500)}].all(b, true))`,
    /loops/,
  ],
  ['a text that keeps doubling', `["x"]${'.map(a, a + a)'.repeat(30)} == []`, /loops/],
  ['a long source', `${'true && '.repeat(2000)}true`, /longer than/],
  ['deep parentheses', `${'('.repeat(4000)}true${')'.repeat(4000)}`, /./],
])('%s does not compile', (_, source, why) => {
  expect(compileTrigger(source).message).toMatch(why);
});
