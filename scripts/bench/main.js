// Prints each figure beside its target, and exits 1 if one is missed.
// Usage: npm run bench [-- NAME...], or npm run bench -- --peer DIR [OPTIONS] (see docs/performance.md)
// Each other file here whose name ends in .bench.js exports `measure`, which yields rows.
import { readdirSync } from 'node:fs';
import { register } from 'node:module';
import { parseArgs } from 'node:util';

register('./compiled-source.js', import.meta.url);

const { values, positionals: wanted } = parseArgs({
  options: {
    peer: { type: 'string' },
    rounds: { type: 'string', default: '2' },
    latency: { type: 'string', multiple: true, default: ['0', '50'] },
    requests: { type: 'boolean' },
  },
  allowPositionals: true,
});
const names = readdirSync(import.meta.dirname).flatMap((file) => /^(.+)\.bench\.js$/.exec(file)?.[1] ?? []);
const figure = (value, unit) => `${Number(value.toPrecision(3))}${unit && ` ${unit}`}`;

console.log(`Node ${process.version}. GitHub and the model are stand-ins on loopback.`);
if (values.peer) {
  const { compareWithPeer } = await import('./peer/launch.js');
  process.exit(
    await compareWithPeer(values.peer, { ...values, rounds: Number(values.rounds), names: wanted }),
  );
}
for (const name of names.filter((each) => wanted.length === 0 || wanted.includes(each))) {
  console.log(`\n${name}`);
  const { measure } = await import(`./${name}.bench.js`);
  for await (const { label, value, most, unit = '' } of measure()) {
    const met = most === undefined || value <= most;
    const target = most === undefined ? '' : `≤ ${figure(most, unit)}`;
    console.log(
      `  ${label.padEnd(66)} ${figure(value, unit).padStart(10)}  ${target.padEnd(10)} ${met ? '' : 'MISSED'}`.trimEnd(),
    );
    if (!met) process.exitCode = 1;
  }
}
