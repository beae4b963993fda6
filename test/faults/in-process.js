// A step of the action, run from src/ inside this process: a fraction of the cost of starting one.
import { EventEmitter } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { PassThrough } from 'node:stream';
import { summary } from '@actions/core';
import { defaults } from '@actions/github/lib/utils';

function setEnvironment(variables) {
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, variables);
}

/** Returns a function that puts back what a later step can see of this one, as it is now. */
function freeze({ RUNNER_TEMP: temp, GITHUB_STATE, GITHUB_OUTPUT }) {
  const files = [GITHUB_STATE, GITHUB_OUTPUT].map((path) => [path, readFileSync(path)]);
  const copy = `${temp}.frozen`;
  const filter = (path) => !/\/(sandbox-|\w+\.git$|trusted$)/.test(path);
  cpSync(temp, copy, { recursive: true, filter });
  return () => {
    for (const [path, bytes] of files) writeFileSync(path, bytes);
    cpSync(copy, temp, { recursive: true });
  };
}

/** Stands in for `spawn`. It takes over the environment and stdout, so steps must not overlap. */
export function spawnInProcess(env) {
  const child = Object.assign(new EventEmitter(), { stdout: new PassThrough(), stderr: new PassThrough() });
  let thaw;
  /** The code runs on, so the caller has to keep its requests from the forge. */
  child.die = () => {
    thaw = freeze(env);
    process.emit('SIGTERM');
  };

  async function run() {
    const own = { ...process.env };
    const { write } = process.stdout;
    setEnvironment(env);
    process.stdout.write = (text) => thaw !== undefined || child.stdout.write(text);
    try {
      // The toolkit remembers the first step's file and host.
      summary.emptyBuffer()._filePath = undefined;
      defaults.baseUrl = env.GITHUB_API_URL;
      // Imported here, since the action reads its environment as it loads.
      await (await import('../../src/action/step.js')).runStep();
    } finally {
      process.stdout.write = write;
      setEnvironment(own);
      for (const signal of ['SIGINT', 'SIGTERM']) process.removeAllListeners(signal);
    }
    const code = process.exitCode ?? 0;
    process.exitCode = undefined;
    thaw?.();
    child.stdout.end(() => child.emit('close', ...(thaw ? [null, 'SIGKILL'] : [code, null])));
  }
  run().catch((error) => child.emit('error', error));
  return child;
}
