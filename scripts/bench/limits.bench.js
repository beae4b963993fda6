import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdtempSync, mkdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ISSUE } from '../../test/e2e/scene.js';
import { PARSERS } from '../../test/fuzz/parsers.js';
import { openIsolatedScene } from '../../test/workflows/scene.js';
import { INPUTS } from './limits-inputs.js';

const HEAP_CAP = '--max-old-space-size=256';
/** Less than these is noise, and would make a ratio of nothing. */
const FLOOR = { seconds: 0.02, megabytes: 8 };

async function probe(name, folder, make) {
  mkdirSync(folder);
  make(folder);
  const args = [HEAP_CAP, join(import.meta.dirname, 'limits-probe.js'), name, folder];
  const { stdout } = await promisify(execFile)(process.execPath, args, { env: { PATH: process.env.PATH } });
  rmSync(folder, { recursive: true });
  return JSON.parse(stdout);
}

async function* input(name, scratch) {
  const { usual, refusal, make, makeTooLarge } = INPUTS[name];
  const past = await probe(name, join(scratch, 'past'), makeTooLarge);
  assert.match(past.refusal ?? 'It was not refused.', refusal);
  yield { label: `${name}, past its limit: processor time`, value: past.seconds, most: 3, unit: 's' };
  yield { label: '  memory that it added', value: past.megabytes, most: 300, unit: 'MB' };

  const sized = (times) => probe(name, join(scratch, 'within'), (folder) => make(folder, usual * times));
  const [once, tenfold] = [await sized(1), await sized(10)];
  assert.deepEqual([once.refusal, tenfold.refusal], [undefined, undefined]);
  const growth = (of) => ({ value: tenfold[of] / Math.max(once[of], FLOOR[of]), most: 10, unit: '×' });
  yield { label: '  ten times a usual one: time', ...growth('seconds') };
  yield { label: '  ten times a usual one: memory', ...growth('megabytes') };
}

async function* oversizeArtifact() {
  const { github, repo, workflows, close } = await openIsolatedScene();
  repo.openIssue(ISSUE);
  const { jobs } = await workflows.run(github.takeEvents().at(-1), {
    onJob(id) {
      if (id === 'publish') github.site.artifacts.at(-1).content = Buffer.alloc(2 ** 30);
    },
  });
  await close();
  const { log, requests } = jobs.find(({ id }) => id === 'publish');
  assert.match(log, /Artifact \d+ is larger than 300 MiB/);
  const downloads = requests.filter(({ kind }) => kind === 'storage');
  yield { label: 'Publish, given an artifact of 1 GiB: downloads', value: downloads.length, most: 0 };
}

/** Quadratic time shows as a second or more at the length of GitHub's longest comment. */
async function* repeatedPieces() {
  let worst = { value: 0 };
  for (const [name, { read, openings, pieces }] of Object.entries(PARSERS)) {
    for (const piece of pieces) {
      const text = `${openings.at(-1)}${piece.repeat(65_536 / piece.length)}!`;
      const started = process.cpuUsage();
      await Promise.resolve(text)
        .then(read)
        .catch((error) => assert.ok(error.remedy, error));
      const value = process.cpuUsage(started).user / 1e6;
      if (value > worst.value) worst = { value, label: `  ${name}, of ${JSON.stringify(piece)}` };
    }
  }
  yield { ...worst, label: `The slowest parser on 64 KiB:${worst.label.slice(1)}`, most: 0.75, unit: 's' };
}

export async function* measure() {
  const scratch = mkdtempSync(join(tmpdir(), 'bench-limits-'));
  for (const name of Object.keys(INPUTS)) yield* input(name, scratch);
  rmSync(scratch, { recursive: true });
  yield* repeatedPieces();
  yield* oversizeArtifact();
}
