// Reads one input in a process of its own. Usage: node limits-probe.js NAME FOLDER
import { readFileSync, writeFileSync } from 'node:fs';
import { register } from 'node:module';

register('./compiled-source.js', import.meta.url);

const [name, folder] = process.argv.slice(2);
const read = await (await import('./limits-inputs.js')).INPUTS[name].open(folder);
const peak = () => /^VmHWM:\s*(\d+)/m.exec(readFileSync('/proc/self/status', 'utf8'))[1] / 1024;

// Forgets the peak that loading made.
writeFileSync('/proc/self/clear_refs', '5');
const [before, started] = [peak(), process.cpuUsage()];
const answer = await Promise.resolve()
  .then(read)
  .catch((error) => error.message);
const { user, system } = process.cpuUsage(started);
const refusal = typeof answer === 'string' ? answer : undefined;
console.log(JSON.stringify({ refusal, seconds: (user + system) / 1e6, megabytes: peak() - before }));
process.exit();
