import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { routeCase } from './routing.js';

const cases = readFileSync(join(import.meta.dirname, 'routing.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(cases.map((testCase) => [testCase.id, testCase.note, testCase]))(
  '%s: %s',
  async (_id, _note, testCase) => {
    const { outputs, failure, forge, summary } = await routeCase(testCase);

    expect(outputs.stage).toBe(testCase.expect.stage);
    expect(JSON.parse(outputs.matrix).include.map(({ agent }) => agent)).toEqual(
      testCase.expect.agents ?? [],
    );
    expect(outputs.reason).toMatch(/\w.*[.?]$/);
    expect(summary).toContain(outputs.reason);
    expect(failure ?? 'none').toMatch(/^none$|GitHub answered 500|^\.fullsend\/config\.yaml:\d/);
    expect(forge.depth).toBeLessThanOrEqual(1);
  },
);
