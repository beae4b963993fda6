import { formatProblem } from '../records/problem.js';
import { hasRecord, type Spec } from '../records/spec.js';
import type { Binding } from './bind.js';
import type { TestCase } from './junit.js';
import type { CheckResult, Evidence } from './published.js';
import type { SuiteRun } from './suite.js';
import { unknownTags, type SourceTag } from './tags.js';

export interface Fault {
  fault: NonNullable<CheckResult['fault']>;
  req: string[];
  /** For people. It may quote tests, so it stays out of the result. */
  reasons: string[];
}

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

/** The first class that applies, from `infra` on. The gate and the validator are judged before the suite. */
export function faultOf(measured: Measured, evidence: Evidence, brief: Brief): Fault | undefined {
  const { ending } = measured.run;
  if (ending === 'cancelled') return { fault: 'infra', req: [], reasons: ['The suite was cancelled.'] };
  const tagFault = ofTags(measured);
  if (tagFault) return tagFault;
  if (ending === 'timeout')
    return {
      fault: 'timeout',
      req: [],
      reasons: ['The suite overran. Make it quicker, or raise `timeout_minutes`.'],
    };
  const excused = excusedIds(measured, brief);
  const gaps = gapsIn(measured);
  if (gaps.length > 0 && excused.length === 0) return { fault: 'build', req: [], reasons: gaps };
  const regression = ofOthers(measured, evidence, {
    ...brief,
    base: excused.length > 0 ? undefined : brief.base,
  });
  if (regression) return regression;
  if (brief.stage === 'red-first') return ofRedFirst(measured, brief, excused);
  const unproven = brief.scope.filter((id) => evidence.requirements[id]?.status !== 'pass');
  return about(
    'test',
    unproven,
    (id) => `${id} is not proven: its status is \`${evidence.requirements[id]?.status ?? 'untested'}\`.`,
  );
}

export function about(
  fault: Fault['fault'],
  req: string[],
  reason: (id: string) => string,
): Fault | undefined {
  return req.length > 0 ? { fault, req, reasons: req.map(reason) } : undefined;
}

function ofTags({ spec, tags, binding }: Measured): Fault | undefined {
  const inSource = new Set(tags.map(({ id }) => id));
  const onlyReported = [...binding.cases.keys()].filter((id) => !hasRecord(spec, id) && !inSource.has(id));
  const reasons = [
    ...[...unknownTags(tags, spec), ...binding.ambiguous].map(formatProblem),
    ...onlyReported.map((id) => `A report names ${id}, and there is no such requirement. Correct the tag.`),
  ];
  return reasons.length > 0
    ? { fault: 'tag', req: binding.ambiguous.flatMap(({ req }) => req ?? []), reasons }
    : undefined;
}

function ofOthers(
  { run, binding }: Measured,
  evidence: Evidence,
  { stage, scope, alreadyMet, base }: Brief,
): Fault | undefined {
  const mayFail = scope.filter((id) => stage === 'full' || !alreadyMet.includes(id));
  const own = new Set(mayFail.flatMap((id) => [...(binding.cases.get(id) ?? [])]));
  // A Go test fails with its subtest.
  const parents = new Set([...own].filter(isFailing).flatMap(parentsOf));
  const failing = new Set(
    run.cases.filter(
      (test) =>
        isFailing(test) &&
        !own.has(test) &&
        !binding.loadFailures.has(test) &&
        !parents.has(`${test.classname} ${test.name}`),
    ),
  );
  const unexecuted = new Set(binding.unexecuted.map(({ id }) => id));
  const req = Object.keys(evidence.requirements).filter((id) => {
    const tests = [...(binding.cases.get(id) ?? [])];
    if (tests.some((test) => failing.has(test))) return true;
    if (!base?.complete || base.requirements[id]?.status !== 'pass' || scope.includes(id)) return false;
    return (
      tests.length === 0 ||
      unexecuted.has(id) ||
      tests.some((test) => test.result !== 'pass' && !own.has(test))
    );
  });
  const reasons = [
    ...[...failing].map(({ name }) => `"${name}" fails.`),
    ...req.map((id) => `${id} does not pass.`),
  ];
  return reasons.length > 0 ? { fault: 'regression', req, reasons } : undefined;
}

function ofRedFirst(
  { binding }: Measured,
  { scope, alreadyMet, base }: Brief,
  excused: string[],
): Fault | undefined {
  const judged = scope.filter((id) => !excused.includes(id));
  const ran = (id: string) => [...(binding.cases.get(id) ?? [])].filter(({ result }) => result !== 'skipped');
  const waitsForCode = (id: string) => excused.length > 0 && binding.unexecuted.some((tag) => tag.id === id);
  function passesTooSoon(id: string): boolean {
    const tests = ran(id);
    if (!base?.complete) return !tests.some(isFailing);
    const old = new Set(base.requirements[id]?.tests.map(({ classname, name }) => `${classname} ${name}`));
    // The rows of a parameterised function are one test, which is red if any is.
    const red = new Set(tests.filter(isFailing).map(tableOf));
    return (
      red.size === 0 ||
      tests.some((test) => !old.has(`${test.classname} ${test.name}`) && !red.has(tableOf(test)))
    );
  }
  const missing = judged.filter((id) => ran(id).length === 0 && !waitsForCode(id));
  const notRed = judged.filter((id) => !alreadyMet.includes(id) && passesTooSoon(id));
  return (
    about('missing', missing, (id) => `${id} has no test that ran. Tag one with @req:${id}.`) ??
    about(
      'not-red',
      notRed,
      (id) => `A test of ${id} passes without the new code. Make it fail, or declare the ID already met.`,
    )
  );
}

function isFailing({ result }: TestCase): boolean {
  return result === 'fail';
}

function tableOf({ classname, name }: TestCase): string {
  return `${classname} ${name.replace(/^(\w+)[[(/][^]*/, '$1')}`;
}

function parentsOf({ classname, name }: TestCase): string[] {
  return [...name.matchAll(/\//g)].map(({ index }) => `${classname} ${name.slice(0, index)}`);
}
