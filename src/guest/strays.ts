import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { identify, signalProcess } from '../sandbox/processes.js';

/** Notes the sandbox's processes. The function that it returns kills every later one, and waits for that. */
export function watchForStrays(): () => Promise<void> {
  const original = new Set(livingProcesses());
  return async () => {
    // One clean look is not enough: a process can fork and exit between the listing and the reading.
    for (let clean = 0; clean < 2;) {
      const strays = livingProcesses().filter((identity) => !original.has(identity));
      for (const stray of strays) signalProcess(stray, 'SIGKILL');
      clean = strays.length === 0 ? clean + 1 : 0;
      await sleep(1);
    }
  };
}

function livingProcesses(): string[] {
  return readdirSync('/proc').flatMap((name) => (/^\d+$/.test(name) && identify(Number(name))) || []);
}
