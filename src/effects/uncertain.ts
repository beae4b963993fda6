import { setTimeout as sleep } from 'node:timers/promises';
import { ForgeError } from '../forge/forge.js';

/** The waits before each fresh read, which give a slow write time to show. */
const WAITS_MS = [200, 1_000, 3_000];

/** The forge said no, and will again. */
export function isRefusal(error: unknown): error is ForgeError {
  return error instanceof ForgeError && ['forbidden', 'not-found', 'rejected'].includes(error.failure);
}

/** Repeats a write whose reply was lost. The write must look at what `reread` brings, to see if it is done. */
export async function untilCertain<T>(write: () => Promise<T>, reread: () => Promise<void>): Promise<T> {
  for (const wait of WAITS_MS) {
    try {
      return await write();
    } catch (error) {
      if (!(error instanceof ForgeError) || error.failure !== 'uncertain') throw error;
    }
    await sleep(wait);
    await reread();
  }
  return write();
}
