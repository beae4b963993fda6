import { changedPaths } from '../../git/diff.js';
import type { Git } from '../../git/git.js';
import { specFilesAt } from '../records/files.js';
import { formatProblem, sortProblems } from '../records/problem.js';
import type { Requirement } from '../records/spec.js';
import { validateSpec } from '../records/validate.js';
import type { Change } from './change.js';
import type { CheckOptions, Facts } from './facts.js';
import type { Fault } from './faults.js';
import { approvalFaults, beyondTests, closingFaults, descriptionFaults, mixedPaths } from './gate.js';
import { classOf } from './paths.js';
import { parsePullBody } from './pull-body.js';
import { faultyTags } from './tags.js';

/** The gate, and then the validator. */
export async function faultBeforeSuite(facts: Facts, options: CheckOptions): Promise<Fault | undefined> {
  const { spec, sources, change } = facts;
  if (!change) return undefined;
  const touchesSpec = change.paths.some((path) => classOf(path) === 'specification');
  const before = touchesSpec ? await specFilesAt(options.git, change.base) : spec.files;
  const added = [...spec.requirements.values()].filter(({ file }) => !before.has(file));
  const reasons = options.event === 'push' ? [] : await gateFaults({ ...facts, change, added }, options);
  if (reasons.length > 0) return { fault: 'gate', req: [], reasons };
  if (!touchesSpec) return undefined;
  const problems = sortProblems([
    ...validateSpec(spec, before, options.settings.vague_words),
    ...faultyTags(sources.tags, spec),
  ]);
  if (problems.length === 0) return undefined;
  return {
    fault: 'spec',
    req: problems.flatMap(({ req }) => req ?? []),
    reasons: problems.map(formatProblem),
  };
}

async function gateFaults(
  { spec, change, thread, stage, added }: Facts & { change: Change; added: Requirement[] },
  { git, settings, event, forge }: CheckOptions,
): Promise<string[]> {
  // In the queue each pull request is one commit, and the last is the one that this run is for.
  const perPull = event === 'queue' ? await queuedPaths(git, change) : [change.paths];
  const sources = new Set([
    ...[...spec.requirements.values()].flatMap((record) => record.sources),
    ...parsePullBody(thread?.body ?? '').sources,
  ]);
  const texts = change.commits.map(({ sha, message }): [string, string] => [
    `Commit ${sha.slice(0, 7)}`,
    message,
  ]);
  if (thread) texts.push(['The title', thread.title], ['The description', thread.body]);
  const faults = [
    ...perPull.flatMap((paths) => mixedPaths(paths, settings.paths)),
    ...(stage === 'red-first' ? beyondTests(change.paths, settings.test_paths) : []),
    ...(await closingFaults(texts, { sources, forge })),
  ];
  if (!thread || !forge) return faults;
  const own = new Set(perPull.at(-1));
  return [
    ...faults,
    ...(await descriptionFaults(thread, { added: added.filter(({ file }) => own.has(file)), spec, forge })),
    ...(event === 'queue' ? await approvalFaults(thread, [...own], forge) : []),
  ];
}

async function queuedPaths(git: Git, { base }: Change): Promise<string[][]> {
  const shas = await git.text(['rev-list', '--first-parent', '--reverse', `${base}..HEAD`]);
  return Promise.all(
    shas
      .split('\n')
      .filter(Boolean)
      .map((sha) => changedPaths(git, `${sha}^`, sha)),
  );
}
