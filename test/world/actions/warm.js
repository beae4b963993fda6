// Half of a run's time goes into starting Node and compiling the bundle, so tests reuse processes that have done both.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { NodeProcess } from './process.js';

const MAIN = fileURLToPath(new URL('warm-main.js', import.meta.url));
/** A bound on what the runs may leak. */
const MOST_RUNS = 300;
/** Variables that Node reads as it starts, or that make the program change its process for good. */
const LASTING = /^(NODE_(?!COMPILE_CACHE)|SSL_|OTEL_|TZ$|https?_proxy$)/i;
/** warm-main.js writes it to each of the two streams. */
const END = /\0end (\d+)\0/g;

const idle = [];

/** Gives what a `NodeProcess` would, and is one where no other can do. */
export function startWarm(command) {
  if (!canRunWarm(command)) return new NodeProcess(command);
  const index = idle.findIndex((warm) => warm.suits(command));
  const [warm] = index < 0 ? [new WarmProcess(command)] : idle.splice(index, 1);
  return warm.run(command);
}

/** Only a bundle of ncc's can, which has its licences beside it. */
function canRunWarm({ file, env, spawn }) {
  const lasting = Object.keys(env).some((name) => env[name] && LASTING.test(name));
  return !spawn && !lasting && existsSync(join(dirname(file), 'licenses.txt'));
}

/** One that was signalled, or has exited by itself, is not used again. */
class WarmProcess extends NodeProcess {
  #runs = 0;
  #onEnd;

  constructor({ node, file, env }) {
    const { GLIBC_TUNABLES } = process.env;
    super({ node, file: MAIN, args: [file], cwd: '/', env: { ...env, GLIBC_TUNABLES } }, 'ipc');
  }

  suits({ node, file }) {
    const { connected, killed, spawnargs } = this.child;
    return connected && !killed && spawnargs[0] === node && spawnargs[2] === file;
  }

  run({ args = [], cwd = process.cwd(), env }) {
    this.output = { log: '', stdout: '', stderr: '' };
    this.#hold('ref');
    this.child.send({ args, cwd, env });
    let [running, reusable] = [true, ++this.#runs < MOST_RUNS];
    const finished = new Promise((resolve) => (this.#onEnd = resolve));
    const ended = Promise.race([this.ended, finished]).finally(() => {
      running = false;
      if (!reusable || !this.child.connected) return this.kill();
      this.#hold('unref');
      idle.push(this);
    });
    const interrupt = (act) => (name) => {
      reusable &&= !running;
      return running && act(name);
    };
    return { ended, signal: interrupt((name) => this.signal(name)), kill: interrupt(() => this.kill()) };
  }

  hear(stream, text) {
    super.hear(stream, text);
    if (!text.includes('\0')) return;
    const [[one], [other]] = [this.output.stdout, this.output.stderr].map((said) => said.matchAll(END));
    if (!one || !other) return;
    const output = Object.entries(this.output).map(([name, said]) => [name, said.replace(END, '')]);
    this.#onEnd({ code: Number(one[1]), signal: null, ...Object.fromEntries(output) });
  }

  /** An idle process does not keep jest alive, and ends when jest does. */
  #hold(how) {
    const { child } = this;
    for (const handle of [child, child.channel, child.stdout, child.stderr]) handle[how]();
  }
}
