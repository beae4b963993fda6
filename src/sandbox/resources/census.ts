import { readdirSync, readFileSync, readlinkSync, statfsSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { sum } from '../../text/figures.js';

/** What a sandbox's processes hold, in bytes. */
export interface Census {
  tasks: number;
  memory: number;
  /** Deleted files that are still open, which no walk of a folder finds. */
  unlinked: number;
}

/** The sandbox's folders that live in memory. */
const IN_MEMORY = ['/', '/dev'];
const TMPFS = 0x01021994;

/** `root` is the sandbox's `/`. Shared pages are apportioned only above `memoryLimit`, since that is slow. */
export async function takeCensus(root: string, memoryLimit: number): Promise<Census> {
  const processes = readdirSync(`${root}/proc`)
    .filter((name) => /^\d+$/.test(name))
    .map((pid) => describe(`${root}/proc/${pid}`));
  const files = [...new Map(processes.flatMap(({ folder }) => unlinkedFiles(folder))).values()];
  const bytesOf = (inMemory: boolean) =>
    sum(files.map((file) => (file.inMemory === inMemory ? file.bytes : 0)));
  const stored = bytesOf(true) + sum(IN_MEMORY.map((folder) => tmpfsBytes(root + folder)));
  let resident = sum(processes.map(({ bytes }) => bytes));
  // Shares grow while other holders of a page exit, so one count can be too high.
  for (let count = 0; count < 2 && stored + resident > memoryLimit; count++)
    resident = await apportioned(processes);
  return {
    tasks: sum(processes.map(({ threads }) => threads)),
    memory: stored + resident,
    unlinked: bytesOf(false),
  };
}

function describe(folder: string): { folder: string; threads: number; bytes: number } {
  const status = ifStillThere(() => readFileSync(`${folder}/status`, 'latin1')) ?? '';
  return {
    folder,
    threads: total(status, 'Threads'),
    bytes: 1024 * total(status, 'RssAnon|RssShmem|VmSwap'),
  };
}

/** Forked workers share most of their pages. A process that hides its map counts in full, unless it has just ended. */
async function apportioned(processes: { folder: string }[]): Promise<number> {
  let shares = 0;
  for (const { folder } of processes) {
    const map = await readFile(`${folder}/smaps_rollup`, 'latin1').catch(() => '');
    shares += map ? 1024 * total(map, 'Pss_Anon|Pss_Shmem|SwapPss') : describe(folder).bytes;
  }
  return shares;
}

/** By inode, since many processes may hold one file. */
function unlinkedFiles(folder: string): (readonly [string, { bytes: number; inMemory: boolean }])[] {
  return (ifStillThere(() => readdirSync(`${folder}/fd`)) ?? []).flatMap((fd) => {
    const target = ifStillThere(() => readlinkSync(`${folder}/fd/${fd}`)) ?? '';
    const file = target.endsWith(' (deleted)') && ifStillThere(() => statSync(`${folder}/fd/${fd}`));
    if (!file || file.nlink > 0) return [];
    return [
      [`${file.dev}:${file.ino}`, { bytes: file.blocks * 512, inMemory: target.startsWith('/memfd:') }],
    ];
  });
}

function tmpfsBytes(folder: string): number {
  const usage = ifStillThere(() => statfsSync(folder));
  return usage?.type === TMPFS ? (usage.blocks - usage.bfree) * usage.bsize : 0;
}

function total(text: string, fields: string): number {
  const lines = text.matchAll(new RegExp(`^(?:${fields}):\\s+(\\d+)`, 'gm'));
  return sum(Array.from(lines, ([, value]) => Number(value)));
}

/** A process may end at any moment. */
function ifStillThere<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
