import { formatProblem } from '../records/problem.js';
import { faultBeforeSuite } from './before-suite.js';
import { bind } from './bind.js';
import { carriedEvidence, evidenceOf } from './evidence.js';
import { readFacts, type CheckOptions, type Facts } from './facts.js';
import { faultOf, type Fault } from './faults.js';
import { excusedIds, gapsIn, type Brief } from './measured.js';
import { faultOnBase } from './on-base.js';
import { classOf } from './paths.js';
import type { CheckResult, Evidence, Published } from './published.js';
import { runSuite } from './suite.js';

export interface Checked extends Published {
  /** Why it is red. */
  problems: string[];
  /** What proves nothing, without making it red. */
  warnings: string[];
}

type Finding = { evidence: Evidence; fault?: Fault | undefined; warnings?: string[] } & Pick<
  CheckResult,
  'exceptions'
>;

/** Checks the commit that is checked out. */
export async function runChecks(options: CheckOptions): Promise<Checked> {
  const facts = await readFacts(options);
  const { sha, spec, stage } = facts;
  const early = await faultBeforeSuite(facts, options);
  // What is merged already needs its evidence, whatever else is wrong.
  const finding: Finding =
    early && options.event !== 'push'
      ? { evidence: carriedEvidence(spec, sha) }
      : await measure(facts, options);
  const { evidence, exceptions, warnings = [] } = finding;
  const { fault = null, req = [], reasons = [] } = early ?? finding.fault ?? {};
  const known = [...new Set(req)].filter((id) => spec.requirements.has(id)).sort();
  return {
    check: {
      version: 1,
      sha,
      stage,
      outcome: fault ? 'red' : 'green',
      fault,
      req: known,
      ...(exceptions && { exceptions }),
    },
    evidence,
    problems: reasons,
    warnings: [...(fault === 'spec' ? [] : spec.problems.map(formatProblem)), ...warnings],
  };
}

async function measure(facts: Facts, options: CheckOptions): Promise<Finding> {
  const { sha, spec, sources, change, duty, stage, base } = facts;
  if (
    base?.complete &&
    !duty &&
    change?.paths.length &&
    change.paths.every((path) => classOf(path) === 'specification')
  )
    return { evidence: carriedEvidence(spec, sha, base) };

  const run = await runSuite(options);
  const head = { spec, tags: sources.tags, run, binding: bind(run.cases, sources) };
  const complete = ['passed', 'failed'].includes(run.ending) && gapsIn(head).length === 0;
  const evidence = evidenceOf(spec, head.binding, { sha, complete });
  const brief = briefOf(facts);
  let fault = faultOf(head, evidence, brief);
  if (!fault && duty && change && stage === 'full' && options.event === 'pull')
    fault = await faultOnBase(options, { change, duty: { ...duty, scope: brief.scope }, head, sources });
  const warnings = (complete ? head.binding.unexecuted : [])
    .filter(({ id }) => id in evidence.requirements)
    .map(({ id, file, line }) =>
      formatProblem({
        file,
        line,
        rule: 'unexecuted',
        message: `No case in the reports answers to this tag of ${id}. Put it in a test's title, or directly above a test that runs.`,
      }),
    );
  const exceptions = { already_met: brief.alreadyMet, load_failure: excusedIds(head, brief) };
  return { evidence, fault, warnings, ...(Object.values(exceptions).flat().length > 0 && { exceptions }) };
}

function briefOf({ spec, sources, change, duty, stage, base }: Facts): Brief {
  const changed = change?.paths ?? [];
  // With no managed issue, red-first is about the unproven IDs in the changed files.
  const tagged = sources.tags.filter(
    ({ id, file }) =>
      stage === 'red-first' && changed.includes(file) && base?.requirements[id]?.status !== 'pass',
  );
  const scope = [...new Set(duty?.scope ?? tagged.map(({ id }) => id))].filter(
    (id) => spec.requirements.get(id)?.status !== 'retired',
  );
  return { stage, scope, alreadyMet: duty?.alreadyMet ?? [], changed, base };
}
