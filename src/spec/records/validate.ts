import { posix } from 'node:path';
import type { KeyPath } from '../../config/yaml.js';
import { idsInCycles } from './cycles.js';
import { wordingRules } from './ears.js';
import { REQUIREMENTS, type SpecFiles } from './files.js';
import type { Problem } from './problem.js';
import { placeIn } from './record.js';
import { hasRecord, interfacePath, parseSpec, type Requirement, type Spec } from './spec.js';

type Finding = [rule: string, message: string, ...at: KeyPath];

/** Every rule but that on tags. Only the base's files that differ are parsed. */
export function validateSpec(spec: Spec, base: SpecFiles, vagueWords: string[]): Problem[] {
  const before = parseSpec(new Map([...base].filter(([file, text]) => spec.files.get(file) !== text)));
  const wording = wordingRules(vagueWords);
  const cyclic = idsInCycles(spec.requirements);

  function* findings(record: Requirement): Iterable<Finding> {
    yield* references(record, spec, cyclic);
    const earlier = before.requirements.get(record.id);
    if (earlier) yield* changes(record, earlier);
    if (base.has(record.file)) return;
    for (const [rule, message] of wording(record)) yield [rule, message, 'text'];
    yield* additions(record, spec);
  }

  const found = [...spec.requirements.values()].flatMap((record) =>
    [...findings(record)].map(([rule, message, ...at]) => {
      return { ...placeIn(spec.files, record.file, ...at), rule, message, req: record.id };
    }),
  );
  return [...spec.problems, ...found, ...deletions(spec, before)];
}

function deletions(spec: Spec, before: Spec): Problem[] {
  const gone = [...before.files.keys()].filter(
    (file) => file.startsWith(REQUIREMENTS) && !spec.files.has(file),
  );
  return gone.flatMap((file) => {
    const id = posix.basename(file, '.yaml');
    const message = `${id} was deleted. Restore it, and set \`status: retired\`.`;
    // A record that was never valid may go.
    return before.requirements.has(id) ? { file, line: 1, rule: 'id', message, req: id } : [];
  });
}

function* references(record: Requirement, spec: Spec, cyclic: Set<string>): Iterable<Finding> {
  for (const [index, name] of record.applies_to.interfaces.entries()) {
    if (spec.files.has(interfacePath(name))) continue;
    const message = `There is no interface \`${name}\`. Correct the name, or add ${interfacePath(name)}.`;
    yield ['reference', message, 'applies_to', 'interfaces', index];
  }
  for (const [index, { type, target }] of record.relationships.entries()) {
    const at = ['relationships', index];
    if (!hasRecord(spec, target)) yield ['reference', `There is no ${target}. Correct the ID.`, ...at];
    if (cyclic.has(record.id) && cyclic.has(target) && (type !== 'related-to' || target === record.id))
      yield ['cycle', `The way through ${target} leads in a circle. Remove one of its relationships.`, ...at];
    const isRetired = spec.requirements.get(target)?.status === 'retired';
    if (type === 'depends-on' && record.status === 'active' && isRetired)
      yield [
        'retired-dependency',
        `${target} is retired. Depend on its successor, or retire this one too.`,
        ...at,
      ];
  }
}

function* changes(record: Requirement, earlier: Requirement): Iterable<Finding> {
  if (record.text !== earlier.text)
    yield [
      'immutable',
      'Merged text never changes. Restore it, and supersede it with `fullsend spec new`.',
      'text',
    ];
  if (record.status === 'active' && earlier.status === 'retired')
    yield ['reactivation', 'A retired requirement stays retired. Write a new one.', 'status'];
  for (const [index, { type, target }] of record.relationships.entries()) {
    const isOld = earlier.relationships.some((old) => old.type === type && old.target === target);
    if (type === 'supersedes' && !isOld)
      yield [
        'replacement',
        `Only a new requirement can supersede ${target}. Write one.`,
        'relationships',
        index,
      ];
  }
}

function* additions(record: Requirement, spec: Spec): Iterable<Finding> {
  if (record.sources.length === 0)
    yield [
      'sources',
      'A new requirement names the issue that asked for it. Add `sources: ["#12"]`.',
      'sources',
    ];
  for (const [index, { type, target }] of record.relationships.entries()) {
    if (type === 'supersedes' && spec.requirements.get(target)?.status === 'active')
      yield [
        'replacement',
        `${target} is still active. Set its \`status: retired\` in this change.`,
        'relationships',
        index,
      ];
  }
}
