import { FullsendError } from '../../domain/errors.js';
import { matchesAny } from '../../git/path-rules.js';
import { bind } from './bind.js';
import type { Change, Duty } from './change.js';
import { CANCELLED, faultAbout, type Fault } from './faults.js';
import { isFailing } from './junit.js';
import { gapsIn, type Measured } from './measured.js';
import { classOf } from './paths.js';
import { runSuite, type Workbench } from './suite.js';
import type { TestSources } from './tags.js';

/**
 * Confirms that a fix's tests fail on the base's code. That code is put in place for one more run of the suite,
 * since a copy elsewhere would lack what was installed for the checkout.
 */
export async function faultOnBase(
  bench: Workbench,
  { change, duty, head, sources }: { change: Change; duty: Duty; head: Measured; sources: TestSources },
): Promise<Fault | undefined> {
  const { git, settings, log } = bench;
  const isTest = matchesAny(settings.test_paths);
  const code = change.paths.filter((path) => !isTest(path) && classOf(path) !== 'specification');
  const owed = duty.scope.filter((id) => !duty.alreadyMet.includes(id));
  if (duty.kind === 'feature' || owed.length === 0) return undefined;
  const notRed = (ids: string[]) =>
    faultAbout('not-red', ids, (id) => `No test of ${id} fails on the base. Write one that shows the fault.`);
  if (code.length === 0) return duty.kind === 'bug' ? notRed(owed) : undefined;
  if (await git.text(['status', '--porcelain', '--ignored', '--', ...code]))
    throw new FullsendError(
      "The base's code cannot be tried over uncommitted changes.",
      'Commit or stash them.',
    );

  const restore = (source: string) =>
    git.run(
      [
        'restore',
        `--source=${source}`,
        '--staged',
        '--worktree',
        '--pathspec-from-file=-',
        '--pathspec-file-nul',
      ],
      { input: code.join('\0') },
    );
  log.info("Running the suite again, on the base's code.");
  await restore(change.base);
  const run = await runSuite(bench).finally(() => restore('HEAD'));
  if (run.ending === 'cancelled') return CANCELLED;
  // The fault may be a hang.
  if (run.ending === 'timeout') return undefined;
  const binding = bind(run.cases, sources);
  const unloaded = run.ending === 'failed' && gapsIn({ ...head, run, binding }).length > 0;
  return notRed(
    owed.filter((id) => {
      const tests = [...(binding.cases.get(id) ?? [])];
      return !tests.some(isFailing) && !(unloaded && tests.length < (head.binding.cases.get(id)?.size ?? 0));
    }),
  );
}
