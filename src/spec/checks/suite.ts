import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Config } from '../../config/config.js';
import { SHORTEST_SECRET, type Environment } from '../../domain/environment.js';
import { FullsendError } from '../../domain/errors.js';
import type { Git } from '../../git/git.js';
import { readLines } from '../../sandbox/output.js';
import type { Log } from '../../text/log.js';
import { readReports, type Reports } from './junit.js';

export interface Workbench {
  /** At the root of a checkout. */
  git: Git;
  settings: Config['spec_loop'];
  environment: Environment;
  /** Values that the suite must not see. */
  secrets?: string[];
  signal?: AbortSignal;
  log: Log;
}

export interface SuiteRun extends Reports {
  ending: 'passed' | 'failed' | 'timeout' | 'cancelled';
  /** The files that it wrote. */
  reports: string[];
}

/** Tokens and model keys, the step's inputs, and the files through which a step steers the job. */
const WITHHELD =
  /^(?:(?:INPUT|ACTIONS|STATE|FULLSEND|ANTHROPIC|CLAUDE_CODE)_.*|(?:GH|GITHUB)_(?:\w+_)?TOKEN|GITHUB_(?:ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)|(?:OPENAI|GEMINI|OPENROUTER)_API_KEY)$/i;
/** How long output is awaited from what the suite left running. */
const LINGER_MS = 1000;
const ON_WINDOWS = process.platform === 'win32';

export async function runSuite(bench: Workbench): Promise<SuiteRun> {
  // A report that was committed, or left by an earlier run, says nothing about this one.
  const before = await reportStamps(bench);
  const ending = await runCommand(bench);
  const reports = [...(await reportStamps(bench))]
    .filter(([file, stamp]) => before.get(file) !== stamp)
    .map(([file]) => file);
  return { ending, reports, ...(await readReports(bench.git.directory, reports)) };
}

async function reportStamps({ git, settings }: Workbench): Promise<Map<string, bigint>> {
  const patterns = settings.junit.map((pattern) => `:(glob)${pattern.replace(/^\.?\//, '')}`);
  if (patterns.length === 0) return new Map();
  const listed = await git.text(['ls-files', '-z', '--cached', '--others', '--', ...patterns], {
    env: { GIT_LITERAL_PATHSPECS: '0' },
  });
  return new Map(
    listed.split('\0').flatMap((file) => {
      const found = lstatSync(join(git.directory, file), { bigint: true, throwIfNoEntry: false });
      return found?.isFile() ? [[file, found.ctimeNs] as const] : [];
    }),
  );
}

async function runCommand({
  git,
  settings,
  environment,
  secrets = [],
  signal,
  log,
}: Workbench): Promise<SuiteRun['ending']> {
  if (signal?.aborted) return 'cancelled';
  const hidden = secrets.filter((secret) => secret.length >= SHORTEST_SECRET);
  const variables = Object.entries(environment).filter(
    ([name, value]) => !WITHHELD.test(name) && !hidden.some((secret) => value?.includes(secret)),
  );
  const child = spawn(await bashOf(git), ['--norc', '-eo', 'pipefail', '-c', settings.test_command], {
    ...{ cwd: git.directory, env: Object.fromEntries(variables), detached: !ON_WINDOWS },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const streams = [child.stdout, child.stderr];
  const reading = Promise.allSettled(streams.map((stream) => readLines(stream, (line) => log.info(line))));
  const timeUp = AbortSignal.timeout(Math.ceil(settings.timeout_minutes * 60_000));
  const ending = await once(child, 'exit', {
    signal: AbortSignal.any(signal ? [signal, timeUp] : [timeUp]),
  }).then(
    ([code]) => (code === 0 ? 'passed' : 'failed'),
    (cause: unknown) => {
      if (timeUp.aborted || signal?.aborted) return timeUp.aborted ? 'timeout' : 'cancelled';
      throw new FullsendError('bash could not be started for the tests.', 'Install it.', { cause });
    },
  );
  killAll(child);
  await Promise.race([reading, sleep(LINGER_MS, undefined, { ref: false })]);
  for (const stream of streams) stream.destroy();
  return ending;
}

/** Git for Windows brings its own. A `bash` on the PATH there may be WSL's, which has other tools. */
async function bashOf(git: Git): Promise<string> {
  return ON_WINDOWS ? join(await git.text(['--exec-path']), '../../../bin/bash.exe') : '/bin/bash';
}

function killAll({ pid, exitCode }: ChildProcess): void {
  if (!pid) return;
  try {
    if (!ON_WINDOWS) process.kill(-pid, 'SIGKILL');
    else if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  } catch {
    // Nothing was left running.
  }
}
