import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import type { Duplex } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { LAUNCH_FD, type Launch } from '../../domain/launch.js';
import { stoppedFor } from '../../domain/resources.js';
import { readLines, Tail } from '../output.js';
import { identify, isAlive, signalProcess } from '../processes.js';
import type { ResourceWatch } from '../resources/watch.js';
import type { Command, CommandResult } from '../sandbox.js';

const INFO_FD = 4;

// Node gives a child sockets, on which `> /dev/stderr` fails, so each stream crosses a real pipe.
// `exec -c` leaves bubblewrap no environment: the sandbox could read it in /proc.
const COPY = `exec cat ${LAUNCH_FD}<&- ${INFO_FD}>&-`;
const START = `exec -c bwrap --info-fd ${INFO_FD} "$@" < <(${COPY}) > >(${COPY}) 2> >(${COPY} >&2)`;

export interface Invocation extends Pick<Command, 'input' | 'signal' | 'onLine'> {
  args: string[];
  /** The host's PATH, on which bubblewrap is found. */
  path: string | undefined;
  launch?: Launch;
  watch?: ResourceWatch;
}

/** Runs bubblewrap once, and waits until nothing that it started is left. */
export async function runBubblewrap(invocation: Invocation): Promise<CommandResult> {
  const { args, path, launch, input, signal, onLine, watch } = invocation;
  if (signal.aborted) return { code: null, tail: '' };
  const child = spawn('/bin/bash', ['--norc', '-c', START, 'bash', ...args], {
    cwd: '/',
    env: { PATH: path },
    stdio: ['pipe', 'pipe', 'pipe', 'pipe', 'pipe'],
  });
  // A command may exit without reading its input; the exit code tells the story.
  child.stdin.on('error', () => undefined).end(input);
  (child.stdio[LAUNCH_FD] as Duplex).on('error', () => undefined).end(JSON.stringify(launch));

  // Killing the first process of a PID namespace kills all the others.
  const firstProcess = text(child.stdio[INFO_FD] as Duplex).then(firstProcessIn);
  const state = { stopped: false };
  function stop(): void {
    state.stopped = true;
    void firstProcess.then((first) => first && signalProcess(first, 'SIGKILL'));
  }
  signal.addEventListener('abort', stop);

  const ended = new AbortController();
  const watched = firstProcess.then(async (first) => {
    const excess = first && (await watch?.until(ended.signal, () => rootOf(parseInt(first, 10))));
    if (excess) stop();
    return excess;
  });

  const tail = new Tail();
  try {
    await Promise.all([
      onLine ? readLines(child.stdout, onLine) : tail.follow(child.stdout),
      tail.follow(child.stderr),
      once(child, 'close'),
    ]);
    ended.abort();
    const excess = await watched;
    if (excess) throw stoppedFor(excess);
    return { code: state.stopped ? null : child.exitCode, tail: tail.text };
  } finally {
    ended.abort();
    signal.removeEventListener('abort', stop);
    stop();
    const first = await firstProcess;
    while (first && isAlive(first)) await sleep(2);
  }
}

function firstProcessIn(info: string): string | undefined {
  return info ? identify((JSON.parse(info) as { 'child-pid': number })['child-pid']) : undefined;
}

/** Until bubblewrap has set the sandbox up, the process sees the host's own `/proc`, or none. */
function rootOf(pid: number): string | undefined {
  const root = `/proc/${pid}/root`;
  try {
    return statSync(`${root}/proc`).dev === statSync('/proc').dev ? undefined : root;
  } catch {
    return undefined;
  }
}
