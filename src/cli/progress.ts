import { duration } from '../text/figures.js';

const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 100;
/** Quick commands show nothing. */
const PATIENCE_MS = 1000;

let ticker: NodeJS.Timeout | undefined;
let isDrawn = false;

/** Keeps a spinner and the time below the output, for a person who watches. A pipe or a CI log gets only lines. */
export function showProgress(): void {
  const { stdout, stderr, env } = process;
  if (!stdout.isTTY || !stderr.isTTY || env.CI || env.TERM === 'dumb') return;
  const began = performance.now();
  ticker = setInterval(() => {
    const elapsed = performance.now() - began;
    if (elapsed < PATIENCE_MS) return;
    const frame = FRAMES.charAt(Math.floor(elapsed / FRAME_MS) % FRAMES.length);
    stderr.write(`\r${frame} ${duration(elapsed)}\x1b[K`);
    isDrawn = true;
  }, FRAME_MS).unref();
}

/** Makes way for a line of output. The spinner comes back below it. */
export function eraseProgress(): void {
  if (isDrawn) process.stderr.write('\r\x1b[K');
  isDrawn = false;
}

export function endProgress(): void {
  clearInterval(ticker);
  eraseProgress();
}
