// What can go wrong with the runner, at each stage of a run, and with the model.
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statfsSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { cacheClaudeCode } from '../runtime/cache.js';
import { breakOff, fail, shell, startModel, steps } from '../world/model.js';
import { hurry, realSleep } from './clock.js';
import { DISK, strike } from './stage.js';

const TMPFS = 0x01021994;
const ORPHAN_GRACE_MS = 5000;

/** How each stage is known: by its first request, by its line in the log, or by a program that it waits in. */
const STAGES = {
  route: { request: () => true },
  start: { request: ({ write }) => write },
  gather: { line: '▸ gather' },
  sandbox: { line: '▸ sandbox' },
  agent: { stalls: 'stall-agent' },
  save: { request: ({ kind }) => kind === 'artifact' },
  plan: { line: '▸ plan' },
  apply: { line: '▸ apply' },
  'post-script': { stalls: 'stall-script' },
  finish: { request: ({ body }) => body?.body?.includes('status:terminal') },
};

/** The processes whose command line or working folder lies in a cell's folders. Only that cell can have started them. */
function processesIn(folders) {
  return readdirSync('/proc').flatMap((pid) => {
    try {
      const command = readFileSync(`/proc/${Number(pid)}/cmdline`, 'utf8').replaceAll('\0', ' ');
      const where = `${command} ${readlinkSync(`/proc/${pid}/cwd`)}`;
      return folders.some((folder) => where.includes(folder)) ? { pid: Number(pid), command } : [];
    } catch {
      return [];
    }
  });
}

/** Ends what is still running after a while, and returns its command lines. */
export async function orphansOf({ directory, disk }) {
  const deadline = Date.now() + ORPHAN_GRACE_MS;
  let left;
  while ((left = processesIn([directory, disk])).length > 0 && Date.now() < deadline) await realSleep(100);
  for (const { pid } of left) process.kill(pid, 'SIGKILL');
  return left.map(({ command }) => command.slice(0, 100));
}

/** Calls `act` with the step once the stage is reached. A program that stalls waits for `release`. */
function atStage(place, stage, act) {
  const { request, line, stalls } = STAGES[place.name];
  const programs = join(stage.directory, 'stall/bin');
  const trouble = { struck: new Set(), release: () => writeFileSync(join(programs, 'go'), '') };
  let step;
  function reached() {
    if (trouble.struck.size > 0) return;
    strike(trouble, place, stage);
    act(step);
  }
  if (request) stage.github.fault(request, { run: reached });
  if (stalls) {
    trouble.programs = programs;
    mkdirSync(programs, { recursive: true });
    writeFileSync(join(programs, stalls), `#!/bin/sh\nuntil [ -e ${programs}/go ]; do sleep 0.1; done\n`, {
      mode: 0o755,
    });
  }
  trouble.watch = async (child) => {
    step = child;
    let open = true;
    child.once('close', () => (open = false));
    if (line) child.stdout.on('data', (text) => text.includes(line) && reached());
    while (stalls && open && trouble.struck.size === 0) {
      await realSleep(200);
      if (processesIn([join(programs, stalls)]).length > 0) reached();
    }
  };
  return trouble;
}

/** A real signal, to the bundled action's own process and to none of its children. */
function signal(name) {
  return ([place], stage) => {
    const trouble = atStage(place, stage, (child) => child.kill(name));
    return Object.assign(trouble, { isReal: () => trouble.struck.size === 0 });
  };
}

/** The disk stays full until the step has ended. */
function fullDisk([place], stage) {
  const { type, blocks, bsize } = statfsSync(DISK);
  if (type !== TMPFS || blocks * bsize > 2 ** 27) throw new Error(`${DISK} is not a small tmpfs.`);
  const filler = join(stage.disk, 'filler');
  const trouble = atStage(place, stage, (child) => {
    try {
      writeFileSync(filler, Buffer.alloc(blocks * bsize + 1));
    } catch (error) {
      if (error.code !== 'ENOSPC') throw error;
    }
    hurry(true);
    child.prependOnceListener('close', () => rmSync(filler));
    if (trouble.programs) trouble.release();
  });
  return Object.assign(trouble, { cause: /space|ENOSPC|disk/i });
}

/** The real Claude Code, whose stream breaks off once before its work, or for good after it. */
async function dyingStream([place], stage) {
  await cacheClaudeCode();
  const work = steps(shell(`sh -e .fullsend/dummy/${stage.agent}.sh`));
  const trouble = { struck: new Set() };
  const model = await startModel((turn) => {
    if (place.name === 'once' && trouble.struck.size > 0) return work(turn);
    // Claude Code would try a broken stream again for minutes, on a clock of its own.
    if (trouble.struck.size > 0) return fail(400, 'invalid_request_error', 'The model is gone.');
    if (place.name !== 'once' && turn.step === 0) return work(turn);
    strike(trouble, place, stage);
    return breakOff(work(turn));
  });
  return Object.assign(trouble, {
    env: { ...model.env, FULLSEND_RUNTIME: 'claude' },
    cause: /The model is gone/,
    close: model.close,
  });
}

const named = (names) => names.map((name) => ({ name }));
const stages = (_, { postScript }) =>
  named(Object.keys(STAGES).filter((name) => postScript || name !== 'post-script'));

export const MACHINE_FAULTS = {
  SIGTERM: { places: stages, arm: signal('SIGTERM') },
  SIGKILL: { places: stages, arm: signal('SIGKILL') },
  'full-disk': { places: stages, arm: fullDisk },
  'dying-stream': { places: () => named(['once', 'for good']), arm: dyingStream },
};
