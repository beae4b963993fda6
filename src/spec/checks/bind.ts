import { addTo } from '../../domain/lists.js';
import type { Problem } from '../records/problem.js';
import { homesAmong } from './homes.js';
import type { TestCase } from './junit.js';
import { caseFinder } from './match.js';
import { idsIn, type SourceTag, type TestSources } from './tags.js';

export interface Binding {
  /** By ID, known or not. */
  cases: Map<string, Set<TestCase>>;
  /** Tags in the source that no case answers to. An ambiguous one is among them. */
  unexecuted: SourceTag[];
  ambiguous: Problem[];
  /** Cases that stand for code that could not be loaded, each with the test files that it may mean. */
  loadFailures: Map<TestCase, string[]>;
  /** Tagged files of which nothing ran. */
  silentFiles: Set<string>;
}

export function bind(cases: TestCase[], { files, tags, dormant }: TestSources): Binding {
  const homes = homesAmong(files);
  const binding: Binding = {
    ...{ cases: new Map(), unexecuted: [], ambiguous: [], loadFailures: new Map() },
    silentFiles: new Set(tags.map(({ file }) => file).filter((file) => !dormant?.has(file))),
  };
  function attach(id: string, test: TestCase): void {
    binding.cases.set(id, (binding.cases.get(id) ?? new Set<TestCase>()).add(test));
  }

  const titled = new Map<string, TestCase[]>();
  for (const test of cases) {
    const unloaded = homes.unloaded(test);
    if (unloaded) binding.loadFailures.set(test, unloaded);
    else for (const id of reportedIds(test)) addTo(titled, id, test);
  }
  for (const [id, tests] of titled) for (const test of tests) attach(id, test);

  const labels = new Map<TestCase, string>();
  function carries(test: TestCase, file: string, excerpt: string): boolean {
    if (homes.of(test)?.includes(file) === false) return false;
    if (!labels.has(test)) labels.set(test, letters([...test.suites, test.classname, test.name].join()));
    return labels.get(test)?.includes(excerpt) === true || test.properties !== undefined;
  }
  const find = caseFinder(
    cases.filter((test) => !binding.loadFailures.has(test)),
    homes,
  );
  for (const tag of tags) {
    const { cases: found = [], ambiguous = false } = tag.declaration ? find(tag.declaration) : {};
    const excerpt = tag.excerpt && letters(tag.excerpt);
    const hasRun = excerpt
      ? titled.get(tag.id)?.some((test) => carries(test, tag.file, excerpt))
      : found.length > 0;
    if (hasRun) binding.silentFiles.delete(tag.file);
    if (!hasRun || ambiguous) binding.unexecuted.push(tag);
    if (ambiguous) binding.ambiguous.push(ambiguity(tag));
    else for (const test of found) attach(tag.id, test);
  }
  return binding;
}

function reportedIds({ name, classname, suites, properties = [] }: TestCase): string[] {
  const listed = properties.flatMap((value) => value.toUpperCase().match(/REQ-[\w-]+/g) ?? []);
  return listed.concat(idsIn(name), idsIn(classname), ...suites.map(idsIn));
}

/** Runners change spaces and punctuation. */
function letters(text: string): string {
  return text.toLowerCase().replace(/[^a-z0-9]/g, '');
}

function ambiguity({ id, file, line }: SourceTag): Problem {
  const message = `Several tests in the reports have this test's name. Rename it, or put @req:${id} in its title.`;
  return { file, line, rule: 'tag', message, req: id };
}
