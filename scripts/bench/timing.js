import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

/** Give a Node process these variables, and `peakMegabytes` reads its memory from its output. */
export const MEMORY_PROBE = {
  NODE_OPTIONS: `--import=${fileURLToPath(new URL('peak-memory.js', import.meta.url))}`,
};

export function peakMegabytes(output) {
  return Number(/^peak-rss-kb (\d+)$/m.exec(output)[1]) / 1024;
}

/** With the programs that it ran, and without the time that it waited for a stand-in. */
export function cpuSeconds(output) {
  const ticks = /^cpu-ticks (.*)$/m.exec(output)[1].split(' ');
  return ticks.reduce((total, each) => total + each / 100, 0);
}

export function median(values) {
  return values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)];
}

export async function millisecondsOf(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** The median of `timed()`, in milliseconds, over that of `node -e 0`, taken in turns. */
export async function timesIdleNode(timed, rounds = 15) {
  const [idle, busy] = [[], []];
  for (let round = 0; round < rounds; round++) {
    idle.push(await millisecondsOf(() => once(spawn(process.execPath, ['-e', '0'], { env: {} }), 'exit')));
    busy.push(await timed());
  }
  return median(busy) / median(idle);
}

/** The longest chain of requests in which each starts after the one before it was answered. */
export function serialDepth(requests) {
  let [depth, answered] = [0, -Infinity];
  for (const { start, end } of requests.toSorted((one, other) => one.end - other.end)) {
    if (start >= answered) [depth, answered] = [depth + 1, end];
  }
  return depth;
}
