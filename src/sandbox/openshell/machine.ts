import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Environment } from '../../domain/environment.js';
import { identify, isAlive, signalProcess } from '../processes.js';
import type { SandboxHost } from '../driver.js';

export type Machine = Pick<SandboxHost, 'environment' | 'log' | 'signal'>;

const PATIENCE_MS = 3000;
/** With the last, a runner finds what a job has left running. */
const PASSED_ON = /^(PATH|HOME|XDG_RUNTIME_DIR|DOCKER_(HOST|CONFIG|CONTEXT)|RUNNER_TRACKING_ID)$/;

/** What OpenShell and Docker get of the job's variables, which hold its secrets. */
export function plainEnvironment(environment: Environment): Environment {
  return Object.fromEntries(Object.entries(environment).filter(([name]) => PASSED_ON.test(name)));
}

/** A process that outlives the step that starts it. A folder remembers it for later steps. */
export class Daemon {
  private readonly record: string;
  readonly logFile: string;

  constructor(
    private readonly folder: string,
    name: string,
  ) {
    this.record = join(folder, `${name}.pid`);
    this.logFile = join(folder, `${name}.log`);
  }

  async start([program = '', ...args]: string[], env: Environment): Promise<void> {
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    const log = openSync(this.logFile, 'w');
    const child = spawn(program, args, { cwd: '/', env, detached: true, stdio: ['ignore', log, log] });
    closeSync(log);
    child.unref();
    writeFileSync(this.record, (child.pid && identify(child.pid)) || '');
    await once(child, 'spawn');
  }

  get running(): boolean {
    return isAlive(this.identity);
  }

  async stop(): Promise<void> {
    const { identity } = this;
    signalProcess(identity, 'SIGTERM');
    for (let waited = 0; waited < PATIENCE_MS && isAlive(identity); waited += 20) await sleep(20);
    signalProcess(identity, 'SIGKILL');
  }

  private get identity(): string {
    return existsSync(this.record) ? readFileSync(this.record, 'utf8') : '';
  }
}
