import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { NodeProcess } from './process.js';
import { startWarm } from './warm.js';

const SIGTERM_AFTER_MS = 7500;
const SIGKILL_AFTER_MS = 10_000;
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

/** One step of a job. With `warm`, it may run in a process that has run others. */
export function startStep({ job, node, name, file, state = {}, spawn, warm = false }) {
  const files = Object.fromEntries(COMMAND_FILES.map((key) => [key, join(job.directory, `${name}-${key}`)]));
  for (const path of Object.values(files)) writeFileSync(path, '');
  const saved = Object.fromEntries(Object.entries(state).map(([key, value]) => [`STATE_${key}`, value]));
  const given = Object.entries({ ...job.environment, ...files, ...saved });
  const env = Object.fromEntries(given.filter(([, value]) => value !== undefined));
  const step = { node, file, cwd: env.GITHUB_WORKSPACE, env, spawn };
  const start = performance.now();
  const running = warm ? startWarm(step) : new NodeProcess(step);
  const timers = [];

  async function finish() {
    const { code, signal, log } = await running.ended;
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
    if (!running.signal('SIGINT')) return;
    timers.push(
      setTimeout(() => running.signal('SIGTERM'), SIGTERM_AFTER_MS),
      setTimeout(() => running.kill(), SIGKILL_AFTER_MS),
    );
  }

  return { done: finish(), cancel, kill: () => running.kill() };
}
