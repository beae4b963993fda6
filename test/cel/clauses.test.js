import { expect, test } from '@jest/globals';
import { decidingClauses } from '../../src/cel/clauses.js';

test.each([
  ['e.a == 1 && e.a == 2 && e.a == 3', ['e.a == 2: false']],
  ['(e.a == 1 && e.a == 2) || e.a > 5', ['e.a == 2: false', 'e.a > 5: false']],
  ['e.a == 2 || (e.a == 1 && has(e.a))', ['e.a == 1: true', 'has(e.a): true']],
  ['e.b == 1 && e.a == 2', ['e.a == 2: false']],
  ['e.a == 1 && e.b == 1', [expect.stringMatching(/^e.b == 1: .*b/)]],
  ['e.a == 1 && e.list.exists(x, x == "z") // why', ['e.list.exists(x, x == "z"): false']],
])('what decides %s', (source, expected) => {
  const clauses = decidingClauses(source, { e: { a: 1, list: ['y'] } });
  expect(clauses.map(({ expression, value }) => `${expression}: ${value}`)).toEqual(expected);
});
