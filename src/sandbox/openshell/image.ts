import type { Environment } from '../../domain/environment.js';
import { Daemon, type Machine, plainEnvironment } from './machine.js';
import { runProgram } from './program.js';

const DEFAULT_IMAGE =
  'ghcr.io/fullsend-ai/fullsend-code@sha256:de3ecbd7719a1927c983142ada96475f3314d2505d0f258bcf19c31411856eb6';

export function imageFor(named: string | undefined, environment: Environment): string {
  return environment.FULLSEND_SANDBOX_IMAGE?.trim() || named || DEFAULT_IMAGE;
}

export function earlyPull(folder: string): Daemon {
  return new Daemon(folder, 'pull');
}

/** Begins before any harness has been read, on the guess that it names no image. */
export async function startEarlyPull(folder: string, environment: Environment): Promise<void> {
  const command = pullCommand(imageFor(undefined, environment));
  // Without Docker the gateway fails too, and says more.
  await earlyPull(folder)
    .start(command, plainEnvironment(environment))
    .catch(() => undefined);
}

/** Docker joins this pull to an early one. A failure is left to the gateway: the image may be a local one. */
export async function pullImage(
  image: string,
  folder: string,
  { environment, signal }: Machine,
): Promise<void> {
  if (image !== imageFor(undefined, environment)) await earlyPull(folder).stop();
  const call = { env: plainEnvironment(environment), signal, problem: '', remedy: '' };
  await runProgram(pullCommand(image), call).catch(() => undefined);
}

function pullCommand(image: string): string[] {
  return ['docker', 'pull', '--quiet', '--', image];
}
