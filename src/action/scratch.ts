import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Lends an empty folder, and removes it afterwards. */
export async function inScratch(work: (folder: string) => Promise<unknown>): Promise<void> {
  const folder = await mkdtemp(join(process.env.RUNNER_TEMP ?? tmpdir(), 'fullsend-'));
  await work(folder).finally(() => rm(folder, { recursive: true, force: true }));
}
