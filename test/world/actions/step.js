import { spawn as spawnProcess } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SIGTERM_AFTER_MS = 7500;
const SIGKILL_AFTER_MS = 10_000;
const ORPHANS_AFTER_MS = 2000;
const COMMAND_FILES = ['GITHUB_OUTPUT', 'GITHUB_STATE', 'GITHUB_STEP_SUMMARY', 'GITHUB_ENV', 'GITHUB_PATH'];
const ESCAPES = { '%0A': '\n', '%0D': '\r', '%25': '%' };

/** `name=value` lines and `name<<delimiter` blocks. */
function parseValues(text) {
  const entries = [...text.matchAll(/^([^=\n]+?)<<(.+)\n([^]*?)\n\2$|^([^=\n]+)=(.*)$/gm)];
  return Object.fromEntries(entries.map((entry) => (entry[1] ? [entry[1], entry[3]] : [entry[4], entry[5]])));
}

function commands(log, name) {
  const lines = [...log.matchAll(new RegExp(`^\\s*::${name}(?: .*?)?::(.*)$`, 'gm'))];
  return lines.map(([, value]) => value.replace(/%(0A|0D|25)/g, (escape) => ESCAPES[escape]));
}

/** One step of a job, in a process group of its own. */
export function startStep({ job, node, name, file, state = {}, spawn = spawnProcess }) {
  const files = Object.fromEntries(COMMAND_FILES.map((key) => [key, join(job.directory, `${name}-${key}`)]));
  for (const path of Object.values(files)) writeFileSync(path, '');
  const saved = Object.fromEntries(Object.entries(state).map(([key, value]) => [`STATE_${key}`, value]));
  const start = performance.now();
  const child = spawn(node, [file], {
    cwd: job.environment.GITHUB_WORKSPACE,
    env: { ...job.environment, ...files, ...saved },
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: true,
  });
  let log = '';
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (log += text));

  const timers = [];
  let closed = false;
  function kill() {
    try {
      if (!closed) process.kill(-child.pid, 'SIGKILL');
    } catch (error) {
      if (error.code !== 'ESRCH') throw error;
    }
  }
  /** What the step left running must not hold its log open. */
  function endOrphans() {
    kill();
    child.stdout.destroy();
    child.stderr.destroy();
  }
  child.on('exit', () => timers.push(setTimeout(endOrphans, ORPHANS_AFTER_MS)));

  async function finish() {
    const [code, signal] = await once(child, 'close');
    closed = true;
    timers.forEach(clearTimeout);
    const read = (key) => readFileSync(files[key], 'utf8');
    return {
      code,
      signal,
      start,
      end: performance.now(),
      // Nothing is masked, so that a test sees a secret that was printed.
      log: log.replace(/^::add-mask::.*\n/gm, ''),
      masks: commands(log, 'add-mask'),
      errors: commands(log, 'error'),
      warnings: commands(log, 'warning'),
      outputs: parseValues(read('GITHUB_OUTPUT')),
      exported: parseValues(read('GITHUB_ENV')),
      state: parseValues(read('GITHUB_STATE')),
      summary: read('GITHUB_STEP_SUMMARY'),
    };
  }

  function cancel() {
    if (!child.kill('SIGINT')) return;
    timers.push(
      setTimeout(() => child.kill('SIGTERM'), SIGTERM_AFTER_MS),
      setTimeout(kill, SIGKILL_AFTER_MS),
    );
  }

  return { done: finish(), cancel, kill };
}
