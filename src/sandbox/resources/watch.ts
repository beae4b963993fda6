import { totalmem } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Excess, Resources } from '../../domain/resources.js';
import { takeCensus } from './census.js';
import { DiskGauge } from './disk.js';

const MB = 2 ** 20;
const INTERVAL_MS = 200;
export const USUAL_PROCESSES = 8192;
const MOST_USUAL_DISK_MB = 65_536;
/** The rest is for the host, which has to publish the outcome. */
const USUAL_SHARE = { memory: 0.85, disk: 0.9 };
/** After the disk limit has stopped a command, later ones still have to bring the commits back. */
const RESCUE_BYTES = 128 * MB;

/**
 * Holds a sandbox to its limits by looking, since the kernel's own need privileges (cgroups), spare root
 * (RLIMIT_NPROC), or count what a JVM only reserves (RLIMIT_AS).
 */
export class ResourceWatch {
  readonly limits: Resources;
  private readonly disk: DiskGauge;
  private diskBytes: number;

  constructor(configured: Partial<Resources> | undefined, writable: string[]) {
    this.disk = new DiskGauge(writable);
    const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
    this.limits = {
      processes: USUAL_PROCESSES,
      memory_mb: Math.floor((memory * USUAL_SHARE.memory) / MB),
      disk_mb: Math.min(MOST_USUAL_DISK_MB, Math.floor((this.disk.freeAtStart * USUAL_SHARE.disk) / MB)),
      ...configured,
    };
    this.diskBytes = this.limits.disk_mb * MB;
  }

  /** Resolves when a limit is passed or the command has ended. `findRoot` gives the sandbox's `/` once it has one. */
  async until(ended: AbortSignal, findRoot: () => string | undefined): Promise<Excess | undefined> {
    for (;;) {
      if (await sleep(INTERVAL_MS, false, { signal: ended }).catch(() => true)) return undefined;
      const root = findRoot();
      // The sandbox may vanish in the middle of a look.
      const resource = root === undefined ? undefined : await this.look(root, ended).catch(() => undefined);
      if (resource && !ended.aborted) return { resource, limit: this.limits[resource] };
    }
  }

  private async look(root: string, ended: AbortSignal): Promise<keyof Resources | undefined> {
    const memoryBytes = this.limits.memory_mb * MB;
    const { tasks, memory, unlinked } = await takeCensus(root, memoryBytes);
    if (tasks > this.limits.processes) return 'processes';
    if (memory > memoryBytes) return 'memory_mb';
    const used = unlinked + (await this.disk.read(this.diskBytes, ended));
    if (used <= this.diskBytes || ended.aborted) return undefined;
    this.diskBytes = used + RESCUE_BYTES;
    return 'disk_mb';
  }
}
