import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { addToSummary } from '../../src/action/summary.js';

test('a summary is cut before the 1 MiB at which the runner would drop all of it', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'summary-'));
  const file = (process.env.GITHUB_STEP_SUMMARY = join(folder, 'summary.md'));
  writeFileSync(file, '');
  for (const part of ['### Poll', 'ü'.repeat(600_000), 'More']) await addToSummary(part);
  const bytes = readFileSync(file);
  delete process.env.GITHUB_STEP_SUMMARY;
  rmSync(folder, { recursive: true });
  expect(bytes.length).toBeLessThan(2 ** 20);
  expect(
    bytes
      .toString()
      .replace(/ü+\uFFFD?/, '…')
      .trim(),
  ).toBe('### Poll\n\n…\n\n(The rest did not fit.)');
});
