// Runs the fault matrix, and exits 1 if a cell fails. test/faults/README.md is its guide.
// Usage: npm run faults [-- [--log] [--workers N] 'SCENARIO FAULT PLACE'…]
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { runMatrix } from '../test/faults/matrix.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { log: { type: 'boolean' }, workers: { type: 'string' } },
});
const verdicts = await runMatrix({
  filters: positionals.length > 0 ? positionals : ['*'],
  // One more than the cores, since some cells wait.
  workers: Number(values.workers ?? (positionals.length > 0 ? 1 : availableParallelism() + 1)),
  onVerdict({ cell, problems, log }) {
    if (problems.length > 0) console.log(`✗ ${cell}\n${problems.join('\n').replace(/^/gm, '    ')}`);
    if (values.log) console.log(`Log of ${cell}:\n${log}`);
  },
});
const failed = verdicts.filter(({ problems }) => problems.length > 0);
console.log(`${verdicts.length} cells run, ${failed.length} failed.`);
process.exitCode = failed.length > 0 || verdicts.length === 0 ? 1 : 0;
