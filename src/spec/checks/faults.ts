import { formatProblem } from '../records/problem.js';
import { hasRecord } from '../records/spec.js';
import { isFailing, type TestCase } from './junit.js';
import { excusedIds, gapsIn, type Brief, type Measured } from './measured.js';
import type { CheckResult, Evidence } from './published.js';
import { faultyTags } from './tags.js';

export interface Fault {
  fault: NonNullable<CheckResult['fault']>;
  req: string[];
  /** For people. It may quote tests, so it stays out of the result. */
  reasons: string[];
}

export const CANCELLED: Fault = { fault: 'infra', req: [], reasons: ['The suite was cancelled.'] };

/** The first class that applies, from `infra` on. The gate and the validator are judged before the suite. */
export function faultOf(measured: Measured, evidence: Evidence, brief: Brief): Fault | undefined {
  const { ending } = measured.run;
  if (ending === 'cancelled') return CANCELLED;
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
  return faultAbout(
    'test',
    unproven,
    (id) => `${id} is not proven: its status is \`${evidence.requirements[id]?.status ?? 'untested'}\`.`,
  );
}

export function faultAbout(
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
    ...[...faultyTags(tags, spec), ...binding.ambiguous].map(formatProblem),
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
    faultAbout('missing', missing, (id) => `${id} has no test that ran. Tag one with @req:${id}.`) ??
    faultAbout(
      'not-red',
      notRed,
      (id) => `A test of ${id} passes without the new code. Make it fail, or declare the ID already met.`,
    )
  );
}

function tableOf({ classname, name }: TestCase): string {
  return `${classname} ${name.replace(/^(\w+)[[(/][^]*/, '$1')}`;
}

function parentsOf({ classname, name }: TestCase): string[] {
  return [...name.matchAll(/\//g)].map(({ index }) => `${classname} ${name.slice(0, index)}`);
}
