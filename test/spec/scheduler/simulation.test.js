import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from '@jest/globals';
import { decide } from '../../../src/spec/scheduler/decide.js';
import { worksOf } from './simulation/actors.js';
import { runHistory } from './simulation/history.js';

const SOURCE = fileURLToPath(new URL('../../../src/spec/scheduler', import.meta.url));
const SEEDS = Array.from({ length: 200 }, (_, seed) => seed);
const scratch = mkdtempSync(join(tmpdir(), 'scheduler-'));
afterAll(() => rmSync(scratch, { recursive: true }));

/** `decide` from a copy of the source in which one condition is replaced. */
async function without(file, guard, replacement) {
  const copy = mkdtempSync(join(scratch, 'copy-'));
  expect(readFileSync(join(SOURCE, file), 'utf8')).toContain(guard);
  for (const name of readdirSync(SOURCE)) {
    const text = readFileSync(join(SOURCE, name), 'utf8').replaceAll(
      "from '../",
      `from '${relative(copy, SOURCE)}/../`,
    );
    writeFileSync(join(copy, name), name === file ? text.replace(guard, replacement) : text);
  }
  return (await import(join(copy, 'decide.ts'))).decide;
}

test('200 histories keep every invariant, and reach every ending', () => {
  const works = SEEDS.flatMap((seed) => worksOf(runHistory(seed, decide)));
  expect(works.filter(({ state }) => state.final_sha).length).toBeGreaterThan(200);
  const labels = new Set(works.flatMap(({ issue }) => issue.labels));
  expect([...labels]).toEqual(
    expect.arrayContaining(['blocked', 'needs-replan', 'spec-conflict', 'superseded', 'partial']),
  );
});

test.each([
  [2, 'admit.ts', 'running.length >= survey.board.settings.slots', 'false'],
  [4, 'lost-runs.ts', 'if (isLive(item, survey))', 'if (false)'],
  [7, 'settle.ts', '!isProven(evidence, id)', 'false'],
  [12, 'gap-watch.ts', 'owned.has(id) || taken.has(group)', 'false'],
  [14, 'commands.ts', "?? 'none', minimum)", "?? 'none', 'none')"],
])('invariant %d breaks when %s loses a guard', async (invariant, ...change) => {
  const careless = await without(...change);
  const broken = new RegExp(`Invariant ${invariant}:`);
  expect(() => SEEDS.forEach((seed) => runHistory(seed, careless))).toThrow(broken);
});
