import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { ciNote } from '../../../src/agents/review/body.js';
import { identify } from '../../../src/agents/review/findings.js';
import { remember } from '../../../src/agents/review/memory.js';
import { judge } from '../../../src/agents/review/verdict.js';

const place = { file: 'a.js', line: 1, side: 'head', inDiff: true };
const found = (severity, more) => ({
  finding: { severity, category: 'correctness', file: 'a.js', quote: 'x', description: severity, ...more },
  place,
});
const lost = (severity) => ({ ...found(severity), place: undefined });
const file = (path) => ({ path, oldPath: path });

function judged(verdict, quotes, { threshold = 'low', ...scope } = {}) {
  const { read = [file('a.js')], ignored = [], overflow = [] } = scope;
  const change = { read, ignored, overflow, files: [...read, ...ignored, ...overflow] };
  const settings = { threshold, protectedPaths: ['.github/'] };
  return judge({ verdict, quotes, holds: [] }, { change, settings, earlier: [] });
}

test.each([
  ['approve', 'approve', [found('low')], {}, /^$/],
  ['approve', 'approve', [lost('low')], {}, /Dropped 1 finding \(low\)/],
  ['approve', 'request-changes', [found('high')], {}, /^$/],
  ['approve', 'comment', [lost('critical')], {}, /serious finding.*Dropped/],
  ['approve', 'comment', [found('high')], { threshold: 'critical' }, /serious finding/],
  ['approve', 'comment', [], { ignored: [file('.github/a.lock')] }, /protected paths: `.github\/a.lock`/],
  ['approve', 'comment', [], { overflow: [file('b.js')] }, /1 file went unread: `b.js`/],
  ['approve', 'comment', [], { read: [] }, /no file that the reviewer reads/],
  ['comment', 'comment', [], {}, /^$/],
  ['request-changes', 'request-changes', [found('medium')], {}, /^$/],
  ['request-changes', 'comment', [found('medium')], { threshold: 'high' }, /no finding of high severity/],
  ['request-changes', 'comment', [lost('high')], {}, /Dropped/],
  ['reject', 'reject', [found('critical')], {}, /^$/],
  ['reject', 'request-changes', [lost('critical'), found('low')], {}, /Dropped/],
  ['reject', 'comment', [found('info')], {}, /no finding/],
])('%s becomes %s (case %#)', (proposed, verdict, quotes, options, caveat) => {
  const judgement = judged(proposed, quotes, options);
  expect(judgement.verdict).toBe(verdict);
  expect(judgement.caveats.join(' ')).toMatch(caveat);
});

describe('finding ids', () => {
  const [earlier] = identify([found('high')], []);
  const idOf = (located, known = [earlier]) => identify([located], known)[0].id;

  test('follow the id that the agent repeats, or else the code', () => {
    expect(idOf(found('low', { id: earlier.id, quote: 'rewritten' }))).toBe(earlier.id);
    expect(idOf(found('low', { quote: ' x ' }), [{ ...earlier, id: 'f_1' }])).toBe('f_1');
    expect(idOf(found('high', { quote: 'other' }))).not.toBe(earlier.id);
    expect(idOf(found('high', { id: 'f_invented' }), [])).toBe(earlier.id);
  });

  test('put the most severe first and report a repeat once', () => {
    const findings = identify([found('low'), found('critical'), found('low')], []);
    expect(findings.map(({ severity }) => severity)).toEqual(['critical', 'low']);
  });

  test('are distinct, and the same when a review meets its own memory', () => {
    const review = fc.array(
      fc.record({
        severity: fc.constantFrom('low', 'high'),
        quote: fc.constantFrom('x', 'y', 'z '.repeat(200)),
        description: fc.constantFrom('one', 'two'),
        claims: fc.nat(8),
      }),
    );
    const property = fc.property(review, review, (first, second) => {
      const locate = (all, known) =>
        all.map((one) => found(one.severity, { ...one, id: known[one.claims]?.id }));
      const before = remember({ findings: identify(locate(first, []), []) }).findings;
      const findings = identify(locate(second, before), before);
      expect(new Set(findings.map(({ id }) => id)).size).toBe(findings.length);
      expect(identify(locate(second, before), remember({ findings }).findings)).toEqual(findings);
    });
    fc.assert(property, { seed: 3, numRuns: 500 });
  });
});

test('the memory keeps every finding of a long review, in shorter words', () => {
  const long = (index) => found('high', { quote: `q${index}`, description: '🙂'.repeat(4000) });
  const findings = identify([...Array(50).keys()].map(long), []);
  const memory = remember({ findings });
  expect(memory.findings.map(({ id }) => id)).toEqual(findings.map(({ id }) => id));
  expect(memory.findings[0].description).toMatch(/^(🙂)+…$/u);
  expect(Buffer.byteLength(JSON.stringify(memory))).toBeLessThanOrEqual(16_000);
});

test.each([
  [undefined, /could not be read/],
  [[], /No CI workflow has run/],
  [['passed'], /passed/],
  [['passed', 'pending'], /has not finished \(`pending`\)/],
  [['passed', 'awaiting-approval'], /waiting for a maintainer/],
  [['pending', 'failed'], /failing \(`failed`\)/],
])('CI runs %j are reported as they are', (states, note) => {
  expect(ciNote(states?.map((state) => ({ name: state, state })))).toMatch(note);
});
