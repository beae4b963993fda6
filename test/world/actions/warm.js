// Half of a step's time goes into starting Node and compiling the bundle, so tests reuse processes that have done both.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { StepProcess } from './process.js';

const MAIN = fileURLToPath(new URL('warm-main.js', import.meta.url));
/** A bound on what the steps may leak. */
const MOST_STEPS = 300;
/** Variables that Node reads as it starts, or that make the action change its process for good. */
const LASTING = /^(NODE_(?!COMPILE_CACHE)|SSL_|OTEL_|TZ$|https?_proxy$)/i;
/** warm-main.js writes it to each of the two streams. */
const END = /\0end (\d+)\0/g;

const idle = [];

/** Only for a bundle of ncc's, which leaves its licences beside it. */
export function canRunWarm({ file, env, spawn }) {
  const lasting = Object.keys(env).some((name) => env[name] && LASTING.test(name));
  return !spawn && !lasting && existsSync(join(dirname(file), 'licenses.txt'));
}

/** Gives what a `StepProcess` would. A process that was signalled or has crashed is not used again. */
export function runWarm(step) {
  const index = idle.findIndex(({ child }) => child.spawnfile === step.node && child.connected);
  const [warm] = index < 0 ? [new WarmProcess(step)] : idle.splice(index, 1);
  return warm.run(step);
}

class WarmProcess extends StepProcess {
  #steps = 0;
  #onEnd;

  constructor({ node, env }) {
    super({ node, file: MAIN, cwd: '/', env }, 'ipc');
  }

  run({ file, cwd, env }) {
    this.log = '';
    this.#hold('ref');
    this.child.send({ file, cwd, env });
    let [running, reusable] = [true, ++this.#steps < MOST_STEPS];
    const ended = Promise.race([this.ended, new Promise((resolve) => (this.#onEnd = resolve))]).finally(
      () => {
        running = false;
        if (!reusable || !this.child.connected) return this.kill();
        this.#hold('unref');
        idle.push(this);
      },
    );
    const interrupt = (act) => (name) => {
      reusable &&= !running;
      return running && act(name);
    };
    return { ended, signal: interrupt((name) => this.signal(name)), kill: interrupt(() => this.kill()) };
  }

  hear(text) {
    super.hear(text);
    const [, last] = text.includes('\0') ? this.log.matchAll(END) : [];
    if (last) this.#onEnd({ code: Number(last[1]), signal: null, log: this.log.replace(END, '') });
  }

  /** An idle process does not keep jest alive, and ends when jest does. */
  #hold(how) {
    const { child } = this;
    for (const handle of [child, child.channel, child.stdout, child.stderr]) handle[how]();
  }
}
