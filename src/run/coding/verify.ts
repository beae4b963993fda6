import type { CommandReport } from '../../domain/outcome.js';
import { changedFiles, pathsIn } from '../../git/diff.js';
import { forkPoint } from '../../git/introduced.js';
import type { GuestCheckout } from './checkout.js';
import {
  execute,
  failsTheSameWay,
  PRE_COMMIT_CONFIG,
  preCommitCheck,
  reportOf,
  resultOf,
  verifyChecks,
  type Check,
  type Execution,
} from './commands.js';
import { footingOf, type CodingOptions } from './options.js';

/** Runs the checks on a commit and, where they fail, on the base that the branch grew from. */
export async function verify(
  tip: string,
  checkout: GuestCheckout,
  options: CodingOptions,
): Promise<CommandReport[]> {
  const { base, checks } = await planChecks(tip, options);
  const due = checks.filter(({ applies }) => applies);
  const [onWork, onBase] = [new Map<Check, Execution>(), new Map<Check, Execution>()];
  const failed = (check: Check) => {
    const execution = onWork.get(check);
    return execution !== undefined && resultOf(check, execution) === 'failed';
  };

  if (due.length > 0) {
    await checkout.visit(tip, async (switchTo) => {
      for (const check of due) onWork.set(check, await execute(check, options));
      // The earlier checks run again too: one of them may build what the failing one tests.
      const again = due.slice(0, due.findLastIndex(failed) + 1);
      if (again.length > 0) await switchTo(base);
      for (const check of again) onBase.set(check, await execute(check, options));
    });
  }

  return Promise.all(
    checks.map(async (check) => {
      const [work, before] = [onWork.get(check), onBase.get(check)];
      if (!work) return withoutRunning(check);
      const excused = failed(check) && before !== undefined && failsTheSameWay(work, before);
      return reportOf(
        { phase: 'verify', run: check.run, result: excused ? 'fails-on-base' : resultOf(check, work) },
        work,
      );
    }),
  );
}

/** The reports for a commit that was never verified. */
export async function unverified(tip: string, options: CodingOptions): Promise<CommandReport[]> {
  return (await planChecks(tip, options)).checks.map(withoutRunning);
}

function withoutRunning({ run, applies }: Check): CommandReport {
  return { phase: 'verify', run, result: applies ? 'not-run' : 'not-applicable', seconds: 0 };
}

async function planChecks(
  tip: string,
  { clone, harness, briefing }: CodingOptions,
): Promise<{ base: string; checks: Check[] }> {
  const { bases } = footingOf(briefing);
  const base = await forkPoint(clone.git, tip, bases);
  const [files, hooks] = await Promise.all([
    changedFiles(clone.git, base, tip),
    clone.readFile(tip, PRE_COMMIT_CONFIG),
  ]);
  const checks = verifyChecks(harness.verify, pathsIn(files));
  // Last, because hooks rewrite files.
  if (hooks !== undefined)
    checks.push(preCommitCheck(files.filter(({ status }) => status !== 'deleted').map(({ path }) => path)));
  return { base, checks };
}
