// Drives the spec loop's scheduler through seeded histories, and exits 1 if one breaks an invariant.
// Usage: npm run simulate [-- COUNT [FIRST_SEED]]
import { register } from 'node:module';

register('./bench/compiled-source.js', import.meta.url);
const { decide } = await import('../src/spec/scheduler/decide.js');
const { runHistory } = await import('../test/spec/scheduler/simulation/history.js');

const [count = 10_000, first = 0] = process.argv.slice(2).map(Number);
let broken = 0;
for (let seed = first; seed < first + count; seed++) {
  try {
    runHistory(seed, decide);
  } catch (error) {
    broken++;
    console.log(error.message);
  }
}
console.log(`${count - broken} of ${count} histories kept every invariant.`);
process.exitCode = broken > 0 ? 1 : 0;
