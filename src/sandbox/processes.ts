import { readFileSync } from 'node:fs';

/** A living process's id with its start time, which a later process of the same id does not share. */
export function identify(pid: number): string | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const [state = '', ...fields] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    const [threads, started = ''] = [fields[16], fields[18]];
    // A process whose first thread has ended looks dead while the others work on.
    return 'ZX'.includes(state) && Number(threads) <= 1 ? undefined : `${pid}-${started}`;
  } catch {
    return undefined;
  }
}

export function isAlive(identity: string): boolean {
  return identify(parseInt(identity, 10)) === identity;
}

export function signalProcess(identity: string, signal: NodeJS.Signals): void {
  try {
    if (isAlive(identity)) process.kill(parseInt(identity, 10), signal);
  } catch {
    // It has just ended by itself.
  }
}
