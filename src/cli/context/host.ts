import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { progressLine } from '../../pipeline/progress-lines.js';
import { secretsIn, type Host } from '../../run/host.js';
import { redactingLog } from '../../text/secrets.js';
import type { TraceEvent } from '../../trace/trace.js';
import { installRoot, log as terminalLog } from '../terminal.js';

export interface TerminalHost extends Host {
  onEvent: (event: TraceEvent) => void;
}

/** The first Ctrl-C stops the work in good order; a second one ends the process. */
export async function onThisMachine(work: (host: TerminalHost) => Promise<void>): Promise<void> {
  const cancel = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => {
      terminalLog.warn('Stopping. Writing that has begun goes on, unless you press Ctrl-C again.');
      cancel.abort();
    });
  const scratch = await mkdtemp(join(tmpdir(), 'fullsend-'));
  const secrets = secretsIn(process.env);
  const log = redactingLog(terminalLog, secrets);
  await work({
    ...{ scratch, installRoot, log, secrets },
    environment: process.env,
    signal: cancel.signal,
    onEvent(event) {
      const line = progressLine(event);
      if (line) log.info(line);
    },
  }).finally(() => rm(scratch, { recursive: true, force: true }));
}
