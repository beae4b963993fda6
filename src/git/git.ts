import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import type { Environment } from '../domain/environment.js';
import { FullsendError } from '../domain/errors.js';
import { LIMITS, readAtMost, TooLarge } from '../domain/limits.js';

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

/** Runs git in one directory, with none of the machine's configuration or credentials. */
export class Git {
  constructor(
    readonly directory: string,
    private readonly environment: Environment,
    private readonly signal?: AbortSignal,
  ) {}

  at(directory: string): Git {
    return new Git(directory, this.environment, this.signal);
  }

  async run(args: string[], options: GitOptions = {}): Promise<GitOutput> {
    const child = this.start(args, options);
    const [stdout, stderr] = await Promise.all([
      readAtMost(child.stdout, LIMITS.gitOutputBytes).catch((cause: unknown) => {
        child.kill();
        throw cause instanceof TooLarge ? tooMuchOutput(args[0] ?? '', cause) : cause;
      }),
      text(child.stderr),
      once(child, 'close'),
    ]);
    const code = child.exitCode;
    if (code === 0 || (code !== null && options.tolerate?.includes(code))) return { code, stdout, stderr };
    throw new GitError(args[0] ?? '', code === null ? 'it was stopped at its time limit.' : stderr);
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
    const child = spawn('git', args, {
      cwd: this.directory,
      env: this.variables(options),
      timeout: TIME_LIMIT_MS,
      signal: this.signal,
    });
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
