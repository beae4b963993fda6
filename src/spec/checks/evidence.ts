import { isDeepStrictEqual } from 'node:util';
import type { Evidence, EvidenceRow, EvidenceTest } from '#generated/evidence';
import { addTo } from '../../domain/lists.js';
import { activeRequirements, type Spec } from '../records/spec.js';
import type { Binding } from './bind.js';
import type { SourceTag } from './tags.js';

export function evidenceOf(
  spec: Spec,
  binding: Binding,
  { sha, complete }: Pick<Evidence, 'sha' | 'complete'>,
): Evidence {
  const unexecuted = new Map<string, SourceTag[]>();
  for (const tag of binding.unexecuted) addTo(unexecuted, tag.id, tag);
  const requirements = rowsOf(spec, (id) => [
    ...[...(binding.cases.get(id) ?? [])].map(({ classname, name, result }) => ({ classname, name, result })),
    ...(unexecuted.get(id) ?? []).map(unexecutedTest),
  ]);
  return { version: 1, sha, complete, carried_from: null, requirements };
}

function unexecutedTest({ file, line }: SourceTag): EvidenceTest {
  return { classname: file, name: `line ${line}`, result: 'unexecuted' };
}

/** The files of which the base's whole suite ran no tagged test, and that have not changed since. */
export function dormantFiles(tags: SourceTag[], base: Evidence | undefined, changed: string[]): Set<string> {
  if (!base?.complete) return new Set();
  const known = tags.filter(({ id }) => id in base.requirements);
  const files = new Set(known.map(({ file }) => file));
  for (const tag of known) {
    const unexecuted = unexecutedTest(tag);
    if (!base.requirements[tag.id]?.tests.some((test) => isDeepStrictEqual(test, unexecuted)))
      files.delete(tag.file);
  }
  for (const path of changed) files.delete(path);
  return files;
}

/** For a commit whose suite did not run: the base's results, or with no base a report that proves nothing. */
export function carriedEvidence(spec: Spec, sha: string, base?: Evidence): Evidence {
  const requirements = rowsOf(spec, (id) => base?.requirements[id]?.tests ?? []);
  return {
    version: 1,
    sha,
    complete: base?.complete ?? false,
    carried_from: base?.sha ?? null,
    requirements,
  };
}

function rowsOf(spec: Spec, testsOf: (id: string) => EvidenceTest[]): Evidence['requirements'] {
  const ids = activeRequirements(spec)
    .map(({ id }) => id)
    .sort();
  return Object.fromEntries(ids.map((id) => [id, rowOf(testsOf(id))]));
}

function rowOf(tests: EvidenceTest[]): EvidenceRow {
  if (tests.length === 0) return { status: 'untested', tests };
  if (tests.some(({ result }) => result === 'fail')) return { status: 'fail', tests };
  return { status: tests.every(({ result }) => result === 'pass') ? 'pass' : 'incomplete', tests };
}
