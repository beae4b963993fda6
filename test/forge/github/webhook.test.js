import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { FullsendError } from '../../../src/domain/errors.js';
import { parseWebhook } from '../../../src/forge/github/webhook.js';
import { activity, anIssue, aPull, changeRequest, ciRun, comment, dispatch } from '../../route/routing.js';

function parse({ event_name, payload, inputs }) {
  return parseWebhook(event_name, payload, inputs);
}

test.each([
  [{ event_name: 'issues', payload: null }, /issues event's payload is malformed: `action` is missing/],
  [activity('opened', { ...anIssue(), number: '7' }), /`issue.number` is not a positive whole number/],
  [dispatch({ agent: '' }), /`agent` input/],
  [dispatch({ agent: 'review', number: '4 2' }), /`number` input/],
  [dispatch({ agent: 'review', number: '' }), /`number` input/],
  [dispatch({ agent: 'review', handoff: 'publish:abc' }), /`handoff` input is not a hand-off/],
  [
    dispatch({ agent: 'review', handoff: '{"event":{"kind":"pushed"}}' }),
    /`handoff` input is malformed: `key` is missing/,
  ],
])('bad input gives one error that names it (%#)', (testCase, why) => {
  expect(() => parse(testCase)).toThrow(why);
});

test('a deleted author is the ghost', () => {
  expect(parse(activity('edited', { ...anIssue(), user: null })).entity.author.login).toBe('ghost');
});

test('the removal of a label that has been deleted names none, and is no error', () => {
  const { event_name, payload } = activity('unlabeled', anIssue());
  expect(parseWebhook(event_name, { ...payload, label: undefined }).change).toEqual({ kind: 'updated' });
});

function pathsIn(value, path = []) {
  const children = typeof value === 'object' && value ? Object.entries(value) : [];
  return children.flatMap(([key, child]) => [[...path, key], ...pathsIn(child, [...path, key])]);
}

test.each([
  comment('/fs-fix'),
  activity('labeled', aPull({ labels: ['a'] }), undefined, 'a'),
  changeRequest('maintainer', aPull()),
  ciRun(aPull()),
])('any damage to a $event_name payload is tolerated or reported, never a crash', (sound) => {
  fc.assert(
    fc.property(fc.constantFrom(...pathsIn(sound.payload)), fc.jsonValue({ maxDepth: 1 }), (path, junk) => {
      const payload = structuredClone(sound.payload);
      path.slice(0, -1).reduce((parent, key) => parent[key], payload)[path.at(-1)] = junk;
      try {
        return typeof parse({ ...sound, payload }).kind === 'string';
      } catch (error) {
        return error instanceof FullsendError;
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});
