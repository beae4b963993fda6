import { expect, test } from '@jest/globals';
import { planObjections } from '../../../src/spec/agents/plan-rules.js';

const issue = (key, requirements, depends_on) => ({ key, requirements, depends_on });

test.each([
  [[issue('a', ['A']), issue('b', ['B'], ['a', 7])], []],
  [[issue('a', ['A'])], [/B is in no issue/]],
  [[issue('a', ['A', 'B', 'C'])], [/C is not among/]],
  [[issue('a', ['A', 'B']), issue('b', ['B'])], [/B is placed twice/]],
  [[issue('a', ['A']), issue('a', ['B'])], [/Two issues have the key "a"/]],
  [[issue('a', ['A', 'B'], ['z'])], [/No issue has the key "z"/]],
  [[issue('a', ['A', 'B'], ['a'])], [/circle: a\./]],
  [[issue('a', ['A'], ['b']), issue('b', ['B'], ['a'])], [/circle: a, b\./]],
])('a plan of %j draws %p', (issues, expected) => {
  expect(planObjections({ issues }, ['A', 'B'])).toEqual(expected.map((text) => expect.stringMatching(text)));
});
