import { expect, test } from '@jest/globals';
import { score } from '../../src/eval/score.js';
import { remarkOn, standingOf } from '../../src/eval/standing.js';

const at = (line, to) => ({ file: 'a.js', line, ...(to && { to }) });

test.each([
  ['two lines off', [at(10)], [at(12)], 'as expected'],
  ['three lines off', [at(10)], [at(13)], 'missed a.js:10; unexpected a.js:13'],
  ['another file', [at(10)], [{ file: 'b.js', line: 10 }], 'missed a.js:10; unexpected b.js:10'],
  ['a whole file', [at(1)], [at(undefined)], 'missed a.js:1; unexpected a.js'],
  ['one fault twice', [at(10)], [at(10), at(11)], 'unexpected a.js:11'],
  ['one finding for two faults', [at(10), at(11)], [at(10)], 'missed a.js:11'],
  ['overlapping ranges', [at(1, 30), at(10)], [at(10), at(25)], 'as expected'],
])('findings: %s', (_, expected, findings, remark) => {
  expect(remarkOn(score({ findings: expected }, { labels: [], findings }))).toBe(remark);
});

test('a failed case lowers the verdicts and the recall, and an unknown price is not zero', () => {
  const expected = { verdict: ['Comment', 'approve'], labels: ['Bug'] };
  const answer = { verdict: 'comment', labels: ['bug', 'urgent'], findings: [at(1)] };
  const trials = [
    { ...score(expected, answer), costUsd: undefined, seconds: 2 },
    { ...score(expected), failure: 'It timed out.', costUsd: 1, seconds: 3 },
  ];
  expect(standingOf(trials)).toMatchObject({
    cases: 2,
    failed: 1,
    verdicts: { right: 1, expected: 2 },
    labels: { precision: 0.5, recall: 0.5 },
    findings: { precision: null, recall: null },
    costUsd: null,
    seconds: 5,
  });
});
