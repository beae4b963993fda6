import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Environment } from '../domain/environment.js';
import { FullsendError } from '../domain/errors.js';
import { LIMITS, readAtMost, TooLarge } from '../domain/limits.js';
import { foreignRepository, requireTrusted, trusting } from './ownership.js';

export interface Remote {
  url: string;
  /** An HTTP header. It reaches git through the environment: never a URL, an argument or a file. */
  authorization?: string;
}

export interface GitOptions {
  input?: string | Buffer;
  env?: Record<string, string>;
  /** Sends this remote's credential. */
  remote?: Remote;
  /** Exit codes that are an answer, not a failure. */
  tolerate?: number[];
}

export interface GitOutput {
  code: number;
  stdout: Buffer;
  stderr: string;
}

export class GitError extends FullsendError {
  constructor(
    command: string,
    readonly stderr: string,
  ) {
    super(
      `git ${command} failed: ${stderr.trim().split('\n').slice(-3).join(' ')}`,
      'Check that the repository is reachable, that the token may use it, and that the disk has room.',
    );
  }
}

function tooMuchOutput(command: string, { message }: TooLarge): FullsendError {
  return new FullsendError(
    `The output of git ${command} cannot be read: ${message}.`,
    'Keep dependencies, data and build output out of the change, or split it.',
  );
}

const TIME_LIMIT_MS = 10 * 60_000;
const PAUSES_MS = [250, 1_000, 3_000];
const FALTERED = /^(fatal: unable to access|error: RPC failed|fatal: early EOF)/m;
const REFUSED = /returned error: 4(?!08|29)|certificate/;
const INHERITED = /^(PATH|TMPDIR|(HTTPS?|NO|ALL)_PROXY|GIT_SSL_CA(INFO|PATH)|SSL_CERT_(FILE|DIR))$/i;

/** Nothing a repository holds may make git run a program, ask a question or visit another remote. */
const SETTINGS = {
  'core.hooksPath': '/dev/null',
  'core.fsmonitor': 'false',
  'core.quotePath': 'false',
  'fetch.recurseSubmodules': 'false',
  'submodule.recurse': 'false',
  'gc.auto': '0',
  'maintenance.auto': 'false',
  'http.lowSpeedLimit': '1',
  'http.lowSpeedTime': '60',
};

function explainAbsence(cause: unknown): never {
  if ((cause as NodeJS.ErrnoException).code !== 'ENOENT') throw cause;
  throw new FullsendError('git could not be started.', 'Install it, and see that it is on the PATH.', {
    cause,
  });
}

/** Runs git in one directory, with none of the machine's configuration or credentials. */
export class Git {
  constructor(
    readonly directory: string,
    private readonly environment: Environment,
    /** Other users' repositories that the user's own git accepts. */
    private readonly trusted = new Set<string>(),
  ) {}

  at(directory: string): Git {
    return new Git(directory, this.environment, this.trusted);
  }

  /** A command with a remote must be safe to repeat: it runs again when the network or the server falters. */
  async run(args: string[], options: GitOptions = {}): Promise<GitOutput> {
    const pauses = [...PAUSES_MS];
    for (;;) {
      const output = await this.runIfTrusted(args, options);
      const { code, stderr } = output;
      const faltered = code !== 0 && options.remote && FALTERED.test(stderr) && !REFUSED.test(stderr);
      if (code === 0 || (!faltered && options.tolerate?.includes(code))) return output;
      if (!faltered || pauses.length === 0) throw new GitError(args[0] ?? '', stderr);
      await sleep(pauses.shift());
    }
  }

  private async runIfTrusted(args: string[], options: GitOptions): Promise<GitOutput> {
    const known = new Set(this.trusted);
    const output = await trusting(known, (env) =>
      this.runOnce(args, { ...options, env: { ...env, ...options.env } }),
    );
    const foreign = output.code !== 0 && foreignRepository(output.stderr);
    if (!foreign || known.has(foreign)) return output;
    await requireTrusted(foreign, this.environment);
    this.trusted.add(foreign);
    return this.runIfTrusted(args, options);
  }

  private async runOnce(args: string[], options: GitOptions): Promise<GitOutput> {
    const child = this.start(args, options);
    const [stdout, stderr] = await Promise.all([
      readAtMost(child.stdout, LIMITS.gitOutputBytes).catch((cause: unknown) => {
        child.kill();
        throw cause instanceof TooLarge ? tooMuchOutput(args[0] ?? '', cause) : cause;
      }),
      text(child.stderr),
      once(child, 'close').catch(explainAbsence),
    ]);
    const code = child.exitCode;
    if (code !== null) return { code, stdout, stderr };
    const cause = child.killed ? 'its time limit' : (child.signalCode ?? 'a signal');
    throw new GitError(args[0] ?? '', `${stderr}it was stopped by ${cause}.`);
  }

  /** The output, without its last newline. */
  async text(args: string[], options?: GitOptions): Promise<string> {
    return (await this.run(args, options)).stdout.toString().replace(/\n$/, '');
  }

  /** Keeps none of the output, and stops git as soon as the answer is yes. */
  async printsMoreThan(args: string[], maxBytes: number): Promise<boolean> {
    const child = this.start(args, {});
    let bytes = 0;
    child.stdout.on('data', (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes > maxBytes) child.kill();
    });
    const [stderr] = await Promise.all([text(child.stderr), once(child, 'close')]);
    if (bytes > maxBytes || child.exitCode === 0) return bytes > maxBytes;
    throw new GitError(args[0] ?? '', stderr);
  }

  private start(args: string[], options: GitOptions): ChildProcessWithoutNullStreams {
    const child = spawn('git', args, { cwd: this.directory, env: this.variables(options) });
    // Not spawn's `timeout`, which keeps the process waiting when git could not be started.
    const limit = setTimeout(() => child.kill(), TIME_LIMIT_MS);
    child.once('close', () => clearTimeout(limit));
    // Git may exit without reading its input; the exit code tells the story.
    child.stdin.on('error', () => undefined).end(options.input);
    return child;
  }

  private variables({ env, remote }: GitOptions): Environment {
    const settings = Object.entries(SETTINGS);
    if (remote?.authorization)
      settings.push([`http.${remote.url}.extraHeader`, `Authorization: ${remote.authorization}`]);
    return {
      ...Object.fromEntries(Object.entries(this.environment).filter(([name]) => INHERITED.test(name))),
      LC_ALL: 'C',
      GIT_CONFIG_GLOBAL: '/dev/null',
      GIT_CONFIG_NOSYSTEM: '1',
      GIT_TERMINAL_PROMPT: '0',
      GIT_LITERAL_PATHSPECS: '1',
      GIT_CONFIG_COUNT: String(settings.length),
      ...Object.fromEntries(
        settings.flatMap(([key, value], index) => [
          [`GIT_CONFIG_KEY_${index}`, key] as const,
          [`GIT_CONFIG_VALUE_${index}`, value] as const,
        ]),
      ),
      ...env,
    };
  }
}
