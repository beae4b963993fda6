import { readFileSync } from 'node:fs';

process.on('exit', () => {
  // Not `maxRSS`, which starts from the size of the parent, and so would count a large fake GitHub.
  const [, peak] = /^VmHWM:\s*(\d+)/m.exec(readFileSync('/proc/self/status', 'utf8'));
  // User and system time, its own and its children's, in hundredths of a second.
  const ticks = readFileSync('/proc/self/stat', 'utf8').split(') ')[1].split(' ').slice(11, 15);
  process.stderr.write(`\npeak-rss-kb ${peak}\ncpu-ticks ${ticks.join(' ')}\n`);
});
