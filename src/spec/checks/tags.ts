import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from '../../domain/limits.js';
import type { Git } from '../../git/git.js';
import { matchesAny } from '../../git/path-rules.js';
import type { Problem } from '../records/problem.js';
import { hasRecord, ID_PATTERN, type Spec } from '../records/spec.js';
import { declarationsAfter, isComment, type Declaration } from './declarations.js';
import { classOf } from './paths.js';

export interface SourceTag {
  id: string;
  file: string;
  line: number;
  /** For a tag in a comment, the test below it. */
  declaration: Declaration | undefined;
  /** For a tag in a title, the fixed words around it. */
  excerpt: string | undefined;
}

export interface TestSources {
  /** Every file in `test_paths`. */
  files: string[];
  tags: SourceTag[];
  /** Tagged files that the suite is known to leave out, so that their silence is no sign of an error. */
  dormant?: Set<string>;
}

/** A malformed ID is read too, so that it is reported. */
const TAG = new RegExp(`@req: ?(${ID_PATTERN}(?!\\d)|REQ-[A-Z0-9-]*[A-Z0-9](?![\\w-]*[$%{]))`, 'gi');
/** Snapshots and fixtures quote titles, and declare no test. */
const DATA = /\.(snap|ambr|md|txt|json|xml|html|log|golden)$/i;

export function idsIn(text: string): string[] {
  return text.includes('@') ? [...text.matchAll(TAG)].map(([, id = '']) => id.toUpperCase()) : [];
}

export async function readTestSources(git: Git, testPaths: string[]): Promise<TestSources> {
  const listed = await git.text(['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  const isTest = matchesAny(testPaths);
  const files = [...new Set(listed.split('\0'))].filter((file) => isTest(file) && !DATA.test(file));
  const tags = files.flatMap((file) => {
    const path = join(git.directory, file);
    const found = lstatSync(path, { throwIfNoEntry: false });
    return found?.isFile() && found.size <= LIMITS.testSourceBytes
      ? scanTags(readFileSync(path, 'utf8'), file)
      : [];
  });
  return { files, tags };
}

export function scanTags(source: string, file: string): SourceTag[] {
  if (!/@req:/i.test(source)) return [];
  const lines = source.replace(/^\uFEFF/, '').split(/\r\n?|\n/);
  const tags: SourceTag[] = [];
  const comments = new Set<number>();
  for (const [index, text] of lines.entries()) {
    if (!text.includes('@')) continue;
    for (let match; (match = TAG.exec(text));) {
      const excerpt = isComment(text) ? undefined : excerptOf(text, match);
      if (!excerpt) comments.add(index);
      tags.push({
        id: (match[1] ?? '').toUpperCase(),
        file,
        line: index + 1,
        excerpt,
        declaration: undefined,
      });
    }
  }
  const declarations = declarationsAfter(file, lines, comments);
  for (const tag of tags) tag.declaration = declarations.get(tag.line - 1);
  return tags;
}

export function faultyTags(tags: Pick<SourceTag, 'id' | 'file' | 'line'>[], spec: Spec): Problem[] {
  return tags.flatMap(({ id, file, line }) => {
    if (!hasRecord(spec, id))
      return { file, line, rule: 'reference', message: `There is no ${id}. Correct the tag.` };
    if (classOf(file) !== 'specification') return [];
    const message =
      'All of spec/ is specification, and a change to it runs no test. Move the tests elsewhere.';
    return { file, line, rule: 'tag', message };
  });
}

/** It stops at anything that a runner may fill in or escape, and leaves out the word that touches it. */
function excerptOf(line: string, { 0: tag, index }: RegExpExecArray): string {
  const before = /(["'`]?)([\w ,.:-]*)$/.exec(line.slice(Math.max(0, index - 200), index)) ?? [];
  const after = /^[\w ,.:-]*/.exec(line.slice(index + tag.length))?.[0] ?? '';
  return `${before[1] ? before[2] : before[2]?.replace(/^\S*/, '')}${tag}${after}`;
}
