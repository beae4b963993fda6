import { spawn, type ChildProcessByStdio } from 'node:child_process';
import { once } from 'node:events';
import { chmod } from 'node:fs/promises';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Phase } from '../../config/privileges.js';
import { SHORTEST_SECRET } from '../../domain/environment.js';
import { FullsendError } from '../../domain/errors.js';
import { LIMITS } from '../../domain/limits.js';
import { requireLinux } from '../../domain/platform.js';
import { readLines } from '../../sandbox/output.js';
import { oneLine } from '../../text/markdown.js';
import { redact } from '../../text/secrets.js';
import type { Variables } from '../expansion.js';
import { existing, nameOf, readResource } from '../harness-files.js';
import { NO_TOKEN, type Site } from '../site.js';
import { scriptEnvironment } from './environment.js';
import { refuseUnrunnable } from './host-scripts.js';

/** How long output is awaited from what a script left running. */
const LINGER_MS = 1000;
// Node gives a child sockets, on which `> /dev/stderr` fails, so each stream crosses a real pipe.
const START = 'exec "$@" 3<&- > >(exec cat) 2> >(exec cat >&2)';
/** Ends the script's process group if we die before it does, which closes this pipe with no line sent. */
const GUARD = '( { read -r -u 3 || kill -KILL 0; } &> /dev/null & )';

export interface Execution {
  /** What messages call it. */
  name: string;
  /** Null if a signal ended it. */
  code: number | null;
  /** The end of both streams, redacted. */
  output: string;
  /** The last line of stdout that was not blank, redacted. */
  lastLine: string;
}

/** Returns the script's place on the host, ready to be run. */
export async function prepareScript(script: string, { project }: Site): Promise<string> {
  const { content, mode } = await readResource(project, script);
  refuseUnrunnable(content.toString('utf8', 0, 300), nameOf(project, script));
  const file = existing(project, script);
  if (mode !== 0o755) await chmod(file, 0o755);
  return file;
}

export async function runScript(
  script: string,
  { phase, cwd, variables }: { phase: Phase; cwd: string; variables: Variables },
  site: Site,
): Promise<Execution> {
  const env = { ...(await scriptEnvironment(phase, site)), ...variables };
  const seconds = Math.ceil(site.harness.timeout_minutes * 60);
  return execute(
    [await prepareScript(script, site)],
    { name: nameOf(site.project, script), cwd, env, seconds },
    site,
  );
}

/** Runs a program on the host and logs what it printed. */
export async function execute(
  argv: string[],
  { name, cwd, env, seconds }: { name: string; cwd: string; env: Variables; seconds: number },
  { signal, secrets, log }: Site,
): Promise<Execution> {
  if (process.platform === 'win32') requireLinux('Host scripts');
  signal.throwIfAborted();
  const child = spawn('/bin/bash', ['--norc', '-c', `${GUARD}; ${START}`, 'bash', ...argv], {
    ...{ cwd, env, detached: true },
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  }) as ChildProcessByStdio<null, Readable, Readable>;
  const guard = (child.stdio[3] as Writable).on('error', () => undefined);
  const lines: string[] = [];
  let lastLine = '';
  function keep(line: string, isStdout: boolean): void {
    const masked = /^\s*::add-mask::(.*)/.exec(line)?.[1]?.trim();
    if (masked && masked.length >= SHORTEST_SECRET && masked !== NO_TOKEN) secrets.push(masked);
    if (masked !== undefined) return;
    // A copy, since a slice would keep its whole line in memory.
    const start = Buffer.from(line.slice(0, LIMITS.scriptLogLineCharacters)).toString();
    const text = start.replace(/^::(debug|notice|warning|error)\b[^:]*::/, '$1: ');
    if (lines.push(text) > LIMITS.scriptLogLines) lines.shift();
    if (isStdout && line.trim()) lastLine = text;
  }
  const reading = Promise.allSettled(
    [child.stdout, child.stderr].map((stream) =>
      readLines(stream, (line) => keep(line, stream === child.stdout)),
    ),
  );

  const timeUp = AbortSignal.timeout(seconds * 1000);
  const stop = () => child.pid && child.exitCode === null && process.kill(-child.pid, 'SIGKILL');
  for (const each of [signal, timeUp]) each.addEventListener('abort', stop);
  await once(child, 'exit').finally(() => {
    for (const each of [signal, timeUp]) each.removeEventListener('abort', stop);
    guard.end('\n');
  });
  await Promise.race([reading, sleep(LINGER_MS, undefined, { ref: false })]);
  for (const stream of [child.stdout, child.stderr]) stream.destroy();

  const output = await redact(lines.join('\n'), secrets);
  if (output.trim()) log.info(output);
  signal.throwIfAborted();
  if (timeUp.aborted && child.exitCode === null)
    throw new FullsendError(
      `${name} did not finish in ${seconds} seconds.`,
      'Make it quicker, or for a script raise `timeout_minutes`.',
    );
  return { name, code: child.exitCode, output, lastLine: await redact(lastLine, secrets) };
}

export function failureOf({ name, code, output }: Execution): FullsendError {
  const ending = code === null ? 'was stopped by a signal' : `exited with code ${code}`;
  const said = oneLine(output.trim().split('\n').slice(-3).join(' '), 500);
  return new FullsendError(`${name} ${ending}${said ? `: ${said}` : '.'}`, 'Its whole output is in the log.');
}
