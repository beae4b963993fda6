import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { randomBytes } from 'node:crypto';
import { deflateRawSync } from 'node:zlib';
import { foldHistory, splitHistory } from '../../src/state/history.js';
import {
  currentText,
  findingIdOf,
  findSticky,
  isStatusComment,
  withMarkers,
} from '../../src/state/markers.js';
import { readState, stateMarker, withKey } from '../../src/state/state.js';

const ours = (body) => ({ ours: true, body });
const threadOf = (...comments) => ({ comments });
const stored = (serial, json, version = 1) =>
  `<!-- fullsend:state:v${version}:review:${serial} ${deflateRawSync(json).toString('base64')} -->\n`;

describe('state', () => {
  test('any state is read back as it was written', () => {
    const state = fc.record({ rounds: fc.nat(), head: fc.string(), memory: fc.jsonValue() });
    const property = fc.property(state, (written) => {
      const { marker } = stateMarker(threadOf(), 'Review', written);
      const thread = threadOf(ours(withMarkers(['fullsend:review-agent', marker], 'text')));
      expect(readState(thread, 'review')).toEqual(JSON.parse(JSON.stringify(written)));
      expect(readState(thread, 'fix')).toEqual({});
    });
    fc.assert(property, { seed: 1 });
  });

  test('the highest serial wins, wherever it is', () => {
    const thread = threadOf(ours(stored(10, '{"rounds":10}')), ours(stored(9, '{"rounds":9}')));
    expect(readState(thread, 'review')).toEqual({ rounds: 10 });
    expect(stateMarker(thread, 'review', {}).marker).toMatch(/^fullsend:state:v1:review:11 /);
  });

  test.each([
    ["someone else's", { ours: false, body: stored(2, '{"rounds":2}') }],
    ['not at the start', ours(`text\n${stored(2, '{"rounds":2}')}`)],
    ['of an unknown version', ours(stored(2, '{"rounds":2}', 2))],
    ['not compressed', ours('<!-- fullsend:state:v1:review:2 AAAA -->')],
    ['not JSON', ours(stored(2, '{'))],
    ['of the wrong shape', ours(stored(2, '{"published":"x"}'))],
    ['huge once unpacked', ours(stored(2, JSON.stringify({ memory: 'a'.repeat(2e6) })))],
  ])('passes over a marker that is %s', (_, comment) => {
    expect(readState(threadOf(ours(stored(1, '{"rounds":1}')), comment), 'review')).toEqual({ rounds: 1 });
  });

  test('a memory that is too large is left out, and the rest kept', () => {
    const { marker, forgot } = stateMarker(threadOf(), 'review', {
      rounds: 3,
      memory: randomBytes(40_000).toString('hex'),
    });
    expect(forgot).toBe(true);
    expect(readState(threadOf(ours(withMarkers([marker], ''))), 'review')).toEqual({ rounds: 3 });
  });

  test('lists keep their 50 newest keys, each once', () => {
    const keys = Array.from({ length: 50 }, (_, index) => `k${index}`);
    expect(withKey(keys, 'k0')).toEqual(keys);
    expect(withKey(keys, 'new')).toEqual([...keys.slice(1), 'new']);
  });
});

describe('markers', () => {
  const history = (title, text) =>
    `\n\n<details>\n<summary>${title}</summary>\n\n<!-- sticky:history-start -->\n${text}\n<!-- sticky:history-end -->\n\n</details>`;
  const folded = history('Previous run', 'two <details></details>') + history('Previous run (2)', 'one');

  test.each(['\n', '\r\n'])("reads the Go implementation's sticky, with line ends %j", (end) => {
    const body = `<!-- fullsend:review-agent -->\n<!-- **Head SHA:** abc -->\nthree${folded}`.replaceAll(
      '\n',
      end,
    );
    const sticky = ours(body);
    expect(findSticky(threadOf({ ours: false, body }, ours(`quoting ${body}`), sticky), 'review-agent')).toBe(
      sticky,
    );
    expect(currentText(sticky)).toBe('three');
  });

  test('writes history in that format, dropping the oldest first', () => {
    const { earlier } = splitHistory(`three${folded}`);
    expect(foldHistory(earlier, folded.length)).toBe(folded);
    expect(foldHistory(earlier, folded.length - 1)).toBe(history('Previous run', earlier[0]));
  });

  test.each([true, false])('a finding or status marker counts only if ours (%j)', (isOurs) => {
    expect(findingIdOf({ ours: isOurs, body: '<!-- finding:f_1 -->\ntext' })).toBe(
      isOurs ? 'f_1' : undefined,
    );
    expect(isStatusComment({ ours: isOurs, body: '<!-- fullsend:agent-status:1 -->\ntext' })).toBe(isOurs);
  });
});
