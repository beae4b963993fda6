import { execFile } from 'node:child_process';
import type { Environment } from '../../domain/environment.js';
import { FullsendError } from '../../domain/errors.js';

export interface Call {
  env: Environment;
  input?: string;
  signal?: AbortSignal | undefined;
  /** What a failure means, with no full stop: the program's own words follow it. */
  problem: string;
  remedy: string;
}

/** Runs a program on the host and gives what it printed. */
export function runProgram([program = '', ...args]: string[], call: Call): Promise<string> {
  const { env, signal, problem, remedy } = call;
  const options = { cwd: '/', env, signal, killSignal: 'SIGKILL' } as const;
  return new Promise((resolve, reject) => {
    const child = execFile(program, args, options, (cause, stdout, stderr) => {
      const said = cause?.code === 'ENOENT' ? `${program} is not installed` : stderr || cause?.message;
      if (cause) reject(new FullsendError(`${problem} (${gist(said ?? '')}).`, remedy, { cause }));
      else resolve(stdout);
    });
    // `openshell` reads its input to the end before it does anything.
    child.stdin?.on('error', () => undefined).end(call.input);
  });
}

/** The end of a program's complaint on one line, without the frame that OpenShell draws around it. */
export function gist(text: string): string {
  return text
    .replace(/[\s│×╰├─▶]+/g, ' ')
    .trim()
    .slice(-500);
}
