import { formatProblem } from '../records/problem.js';
import type { Spec } from '../records/spec.js';
import type { Binding } from './bind.js';
import { isFailing } from './junit.js';
import type { CheckResult, Evidence } from './published.js';
import type { SuiteRun } from './suite.js';
import type { SourceTag } from './tags.js';

export interface Measured {
  spec: Spec;
  tags: SourceTag[];
  run: SuiteRun;
  binding: Binding;
}

/** What the commit is held to. */
export interface Brief {
  stage: CheckResult['stage'];
  scope: string[];
  alreadyMet: string[];
  changed: string[];
  base: Evidence | undefined;
}

/** Why the run says too little about the suite, if it does. */
export function gapsIn({ run, binding }: Measured): string[] {
  const unloaded = [...binding.loadFailures].map(
    ([{ name, classname }, files]) => files.join(', ') || name || classname,
  );
  const hasFailed = run.ending === 'failed';
  // Jest reports nothing of a file that it cannot load.
  if (hasFailed && run.reports.length > 0) unloaded.push(...binding.silentFiles);
  const gaps = [
    ...run.problems.map(formatProblem),
    ...[...new Set(unloaded)].map(
      (name) => `${name} did not load or run. Its error is in the suite's output.`,
    ),
  ];
  if (run.reports.length === 0)
    return ['The suite wrote no report. Check that `junit` matches what `test_command` writes.'];
  if (gaps.length === 0 && hasFailed && !run.cases.some(isFailing))
    return ['The suite failed, and no test did. See its output.'];
  return gaps;
}

/** In red-first, the scoped IDs whose tests are red because the author's own files do not load yet. */
export function excusedIds(measured: Measured, { stage, scope, alreadyMet, changed }: Brief): string[] {
  const { run, binding } = measured;
  if (
    stage !== 'red-first' ||
    run.ending !== 'failed' ||
    run.problems.length > 0 ||
    gapsIn(measured).length === 0
  )
    return [];
  const authored = new Set(changed);
  const broken = [...binding.loadFailures.values()];
  if (!broken.every((files) => files.some((file) => authored.has(file)))) return [];
  // Where the report names no file, one of the author's has to have vanished from it.
  const suspects = new Set(broken.length > 0 ? broken.flat() : binding.silentFiles);
  const lost = binding.unexecuted.filter(({ file }) => authored.has(file));
  if (!lost.some(({ id, file }) => scope.includes(id) && suspects.has(file))) return [];
  return scope.filter((id) => !alreadyMet.includes(id) && lost.some((tag) => tag.id === id));
}
