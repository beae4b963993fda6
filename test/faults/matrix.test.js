import { expect, test } from '@jest/globals';
import { runMatrix } from './matrix.js';

/** Every scenario and every fault. `npm run faults` runs all the cells. */
const SAMPLE = [
  'triage 5xx',
  'triage SIGTERM agent',
  'code lost-reply POST git-receive-pack',
  'code death POST /pulls',
  'review rate-limit POST /pulls/N/reviews',
  'review outage query Thread',
  'fix reset POST git-receive-pack',
  'fix full-disk agent',
  'retro death FinalizeArtifact',
  'prioritize hang POST /issues/N/comments #2',
  'custom dying-stream once',
  'scripted SIGKILL post-script',
  'jobs death POST /issues/N/comments',
];

test('a sample of the fault matrix loses and duplicates nothing', async () => {
  const verdicts = await runMatrix({ filters: SAMPLE });

  expect(verdicts.flatMap(({ cell, problems }) => problems.map((text) => `${cell}: ${text}`))).toEqual([]);
  expect(SAMPLE.filter((filter) => !verdicts.some(({ cell }) => cell.startsWith(filter)))).toEqual([]);
}, 900_000);

test('the matrix finds the duplicate when a write cannot be recognised as done', async () => {
  const filters = ['triage lost-reply POST /issues/N/comments #2'];

  expect(await runMatrix({ filters, sabotage: true })).toMatchObject([
    { problems: [expect.stringMatching(/reports success, but.*\n\+ comment on #1.*Confirmed/)] },
  ]);
});
