import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeSync } from 'node:fs';
import { constants } from 'node:os';
import type { Environment } from '../domain/environment.js';
import { messageOf } from '../domain/errors.js';

const COMMAND_NOT_FOUND = 127;

/** Runs a command on these file descriptors, and gives its exit code as a shell would. */
export async function runToEnd(
  { argv: [program = '', ...args], cwd, env }: { argv: string[]; cwd: string; env: Environment },
  stdio: [number, number, number],
): Promise<number> {
  try {
    const child = spawn(program, args, { cwd, env, stdio, detached: true });
    const [code, signal] = (await once(child, 'exit')) as [number, NodeJS.Signals | null];
    return signal ? 128 + constants.signals[signal] : code;
  } catch (error) {
    writeSync(stdio[2], `Could not run ${program} in ${cwd}: ${messageOf(error)}\n`);
    return COMMAND_NOT_FOUND;
  }
}
