import { atLeast, type Actor } from '../../domain/access.js';
import type { Thread } from '../../domain/thread.js';
import { ForgeError, type ForgeReader } from '../../forge/forge.js';

export async function isMaintainer(forge: ForgeReader, { login, bot }: Actor): Promise<boolean> {
  return !bot && atLeast(await forge.access(login), 'write');
}

export async function threadIfAny(forge: ForgeReader, number: number): Promise<Thread | undefined> {
  return forge.thread(number).catch((error: unknown) => {
    if (error instanceof ForgeError && error.failure === 'not-found') return undefined;
    throw error;
  });
}
