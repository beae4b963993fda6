import type { LineThread, Pull, Thread } from '../../domain/thread.js';
import { changedLines, parseHunks, type FileDiff } from '../../git/diff.js';
import { oneLine, plural } from '../../text/markdown.js';
import { commentSections, listingSection, paragraphs, quoted, threadFile } from '../staging.js';
import type { Change } from './change.js';
import type { ReviewMemory } from './memory.js';
import { linesIn } from './scope.js';
import type { ReviewSettings } from './settings.js';
import { findingThreads } from './threads.js';

const SPECIAL_MODES: Record<string, string> = { '120000': 'symbolic link', '160000': 'submodule' };

export function changeFile(change: Change, settings: ReviewSettings, delegates: boolean): string {
  const { head, mergeBase, read, ignored, overflow } = change;
  return paragraphs(
    '# The change',
    [
      `- Head: ${head}`,
      `- Merge base: ${mergeBase}`,
      `- In diff.txt: ${plural(read.length, 'file')}, ${plural(linesIn(read), 'changed line')}`,
      `- Generated, lock or ignored: ${plural(ignored.length, 'file')}`,
      `- Left out for size: ${plural(overflow.length, 'file')}`,
      `- Effort: ${delegates ? 'parallel' : 'one pass'}`,
      `- Lowest severity to report: ${settings.threshold}`,
      `- Risk assessment: ${settings.assessRisk ? 'wanted' : 'not wanted'}`,
    ].join('\n'),
  );
}

export function fileList({ read, ignored, overflow }: Change): string {
  return [
    ...read.map((file) => `${describe(file)}: ${plural(changedLines(file.patch), 'line')}\n`),
    ...ignored.map((file) => `${describe(file)}: generated, lock or ignored\n`),
    ...overflow.map((file) => `${describe(file)}: left out for size\n`),
  ].join('');
}

/** A diff with a number on every line, so that no model has to count. */
export function numberedDiff(files: FileDiff[]): string {
  return files
    .flatMap((file) => [
      `=== ${describe(file)}`,
      ...parseHunks(file.patch).flatMap(({ heading, lines }) => [
        `@@ ${heading}`,
        ...lines.map(({ number, sign, text }) => `${String(number).padStart(5)} ${sign}${text}`),
      ]),
      '',
    ])
    .join('\n');
}

/** The conversation, and what other people have already said about single lines. */
export function conversationFile(thread: Thread, pull: Pull, agent?: string): string {
  const ours = new Set(findingThreads(pull, agent).values());
  const others = pull.lineThreads.filter((line) => !line.resolved && !ours.has(line));
  return paragraphs(
    threadFile(thread).trimEnd(),
    ...others.flatMap((line) => [`## Open thread on ${where(line)}`, ...commentSections(line.comments)]),
  );
}

export function linkedIssuesFile({ closes }: Pull): string {
  return paragraphs(
    '# Issues that this pull request closes',
    ...closes.map((issue) => listingSection(`## ${issue.repo}#${issue.number}`, issue)),
  );
}

export function earlierFindingsFile(memory: ReviewMemory, pull: Pull): string {
  const threads = findingThreads(pull);
  return paragraphs(
    `# The last review: ${memory.verdict} at ${memory.head}, with ${plural(memory.findings.length, 'finding')}`,
    ...memory.findings.flatMap(({ id, severity, category, file, line, quote, description, remediation }) => [
      `## ${id}: ${severity}, ${oneLine(category, 60)}, ${where({ path: file, line })}`,
      ...[quote, description, remediation].map((text) => (text ? quoted(text) : '')),
      threads.get(id)?.resolved ? 'Its thread is marked as resolved.' : '',
      ...commentSections(threads.get(id)?.comments.slice(1) ?? []),
    ]),
  );
}

function describe({ status, path, oldPath, mode, oldMode, binary }: FileDiff): string {
  const present = status !== 'added' && status !== 'deleted';
  const notes = [
    status === 'renamed' ? `renamed from ${shown(oldPath)}` : status,
    present && mode !== oldMode && `mode ${oldMode} to ${mode}`,
    SPECIAL_MODES[status === 'deleted' ? oldMode : mode],
    binary && 'binary',
  ];
  return `${shown(path)} (${notes.filter(Boolean).join(', ')})`;
}

function where({ path, line }: Pick<LineThread, 'path' | 'line'>): string {
  return line === undefined ? shown(path) : `${shown(path)}:${line}`;
}

/** An odd name is written as the JSON string that the result needs, which also keeps it on its line. */
function shown(path: string): string {
  return /[\p{Cc}"\\]|^ | $/u.test(path) ? JSON.stringify(path) : path;
}
