import { execFile } from 'node:child_process';
import { statfsSync } from 'node:fs';

/** Walking the folders takes at most this share of the time, unless the disk is filling. */
const WALK_SHARE = 0.05;
const SHORTEST_PAUSE_MS = 1000;

/** How many bytes a sandbox's writable folders hold. */
export class DiskGauge {
  readonly freeAtStart: number;
  private last: { used: number; free: number; due: number };

  constructor(private readonly folders: string[]) {
    this.freeAtStart = this.free();
    this.last = { used: 0, free: this.freeAtStart, due: performance.now() + SHORTEST_PAUSE_MS };
  }

  /** Free space is quick to read, but others use the disk too. So it only says when a walk cannot wait. */
  async read(limit: number, signal: AbortSignal): Promise<number> {
    const [began, free] = [performance.now(), this.free()];
    if (began < this.last.due && this.last.used + this.last.free - free <= limit) return this.last.used;
    const { found, hidden } = await walk(this.folders, signal);
    const used = hidden ? Math.max(found, this.freeAtStart - free) : found;
    const pause = Math.max(SHORTEST_PAUSE_MS, (performance.now() - began) / WALK_SHARE);
    if (!signal.aborted) this.last = { used, free, due: began + pause };
    return used;
  }

  private free(): number {
    const disks = this.folders.map((folder) => statfsSync(folder));
    return Math.min(...disks.map(({ bavail, bsize }) => bavail * bsize));
  }
}

/** Files come and go under `du`, so only a folder that was closed to it makes its sum unsafe. */
function walk(folders: string[], signal: AbortSignal): Promise<{ found: number; hidden: boolean }> {
  const options = { env: { LC_ALL: 'C' }, signal };
  return new Promise((resolve) => {
    execFile('du', ['-skxc', '--', ...folders], options, (_, stdout, stderr) => {
      const kilobytes = /^(\d+)\ttotal$/m.exec(stdout)?.[1];
      resolve({
        found: 1024 * Number(kilobytes ?? 0),
        hidden: !kilobytes || stderr.includes('Permission denied'),
      });
    });
  });
}
