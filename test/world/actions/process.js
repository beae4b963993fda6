import { spawn as spawnProcess } from 'node:child_process';
import { once } from 'node:events';

const ORPHANS_AFTER_MS = 2000;

/** Node on a file, in a process group of its own. */
export class NodeProcess {
  /** `log` has both streams. */
  output = { log: '', stdout: '', stderr: '' };
  #closed = false;

  constructor({ node, file, args = [], cwd, env, spawn = spawnProcess }, ...channels) {
    this.child = spawn(node, [file, ...args], {
      cwd,
      env,
      stdio: ['ignore', 'pipe', 'pipe', ...channels],
      detached: true,
    });
    for (const stream of ['stdout', 'stderr'])
      this.child[stream].setEncoding('utf8').on('data', (text) => this.hear(stream, text));

    let timer;
    this.child.on('exit', () => (timer = setTimeout(() => this.#endOrphans(), ORPHANS_AFTER_MS)));
    this.ended = once(this.child, 'close').then(([code, signal]) => {
      this.#closed = true;
      clearTimeout(timer);
      return { code, signal, ...this.output };
    });
  }

  hear(stream, text) {
    this.output.log += text;
    this.output[stream] += text;
  }

  /** For the step's own process. False if that has ended. */
  signal(name) {
    return this.child.kill(name);
  }

  /** Ends the whole group. */
  kill() {
    try {
      if (!this.#closed) process.kill(-this.child.pid, 'SIGKILL');
    } catch (error) {
      if (error.code !== 'ESRCH') throw error;
    }
  }

  /** What the step left running must not hold its log open. */
  #endOrphans() {
    this.kill();
    this.child.stdout.destroy();
    this.child.stderr.destroy();
  }
}
