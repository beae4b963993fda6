import type { Harness } from '../../config/harness.js';
import type { CommandReport } from '../../domain/outcome.js';
import { pathMatcher } from '../../git/path-rules.js';
import type { CommandResult, Sandbox } from '../../sandbox/sandbox.js';
import { withoutEscapes } from '../../text/escapes.js';
import { redact } from '../../text/secrets.js';

export const PRE_COMMIT_CONFIG = '.pre-commit-config.yaml';
const MAX_NAMED_FILES = 1000;
const MAX_TAIL = 8000;
/** A linter's or compiler's complaint may have no such word, but it names a file and a line. */
const FAILURE = /fail|error|not ok|panic|[✕✖✗×●]|^\S+\.\w+(::|\(,\):)/i;

export interface Check {
  /** As it is reported. */
  run: string;
  argv: string[];
  applies: boolean;
  /** Tells a tool that could not do its job from one that found a fault. */
  couldNotRun?: (result: CommandResult) => boolean;
}

export interface Execution extends CommandResult {
  seconds: number;
}

export function shellCheck(run: string): Check {
  return { run, argv: ['bash', '-eo', 'pipefail', '-c', run], applies: true };
}

export function verifyChecks(verify: Harness['verify'], changedPaths: string[]): Check[] {
  return (verify ?? []).map((entry) => {
    if (typeof entry === 'string') return shellCheck(entry);
    const applies = entry.paths?.some((pattern) => changedPaths.some(pathMatcher(pattern))) ?? true;
    return { ...shellCheck(entry.run), applies };
  });
}

export function preCommitCheck(paths: string[]): Check {
  const files =
    paths.length > MAX_NAMED_FILES ? ['--all-files'] : ['--files', ...paths.map((path) => `./${path}`)];
  return {
    run: 'pre-commit run',
    argv: ['sh', '-c', 'pre-commit run --show-diff-on-failure "$@"', 'sh', ...files],
    applies: paths.length > 0,
    // 127: it is not installed. 3: its own failure, such as a hook's repository that it cannot reach.
    couldNotRun: ({ code }) => code === 127 || code === 3,
  };
}

export async function execute(
  { argv }: Check,
  { sandbox, cwd, signal }: { sandbox: Sandbox; cwd: string; signal: AbortSignal },
): Promise<Execution> {
  if (signal.aborted) return { code: null, tail: '', seconds: 0 };
  const started = performance.now();
  const { code, tail } = await sandbox.exec({ argv, cwd, signal, env: { CI: 'true' } });
  return {
    code,
    tail: withoutEscapes(tail),
    seconds: Math.round((performance.now() - started) / 100) / 10,
  };
}

export function resultOf(check: Check, execution: Execution): CommandReport['result'] {
  if (execution.code === 0) return 'passed';
  return execution.code === null || check.couldNotRun?.(execution) ? 'not-run' : 'failed';
}

export async function reportOf(
  command: Pick<CommandReport, 'phase' | 'run' | 'result'>,
  { code, tail, seconds }: Execution,
): Promise<CommandReport> {
  if (code === 0) return { ...command, seconds };
  const output = code === null ? `${tail}\n(The run's time ran out.)` : tail;
  return { ...command, seconds, tail: (await redact(output)).trim().slice(-MAX_TAIL) };
}

/** The same exit code is not enough: a base with one broken test must not excuse a second. */
export function failsTheSameWay(work: CommandResult, base: CommandResult): boolean {
  if (work.code !== base.code) return false;
  const lines = comparableLines(work.tail);
  const failures = lines.filter((line) => FAILURE.test(line));
  const known = comparableLines(base.tail);
  return (failures.length > 0 ? failures : lines).every((line) => {
    const index = known.indexOf(line);
    if (index !== -1) known.splice(index, 1);
    return index !== -1;
  });
}

/** Times, line numbers and temporary names differ between runs of one failure. The count of failures must not. */
function comparableLines(output: string): string[] {
  const counted =
    /(\d+ (?:fail|error|problem)|(?:fail(?:ed|ures)?|errors)[:= ]+\d+)|\/tmp\/\S+|0x[0-9a-f]+|\d[\d.]*(?: ?m?s\b)?/gi;
  return output
    .split('\n')
    .map((line) =>
      line
        .replace(counted, '$1')
        .replace(/[\s=]+/g, ' ')
        .trim(),
    )
    .filter(Boolean);
}
