import { posix } from 'node:path';
import picomatch from 'picomatch';
import { LIMITS } from '../../domain/limits.js';
import { changedLines, type FileDiff } from '../../git/diff.js';
import { sum } from '../../text/figures.js';

/** Which of the changed files the agent reads. */
export interface Scope {
  read: FileDiff[];
  /** Generated, lock and ignored files. */
  ignored: FileDiff[];
  /** What did not fit in one review. */
  overflow: FileDiff[];
}

const ONE_PASS_LIMIT = { files: 10, lines: 300 };

const LOCK_FILE =
  /\.lock(b|file)?$|[.-]lock\.(json|ya?ml|hcl)$|^(go(\.work)?\.sum|npm-shrinkwrap\.json|Package\.resolved)$/;
const SENSITIVE_WORD =
  /(^|[^a-z])(o?auth[nz]?|authenticat\w*|authori[sz]\w*|login|sessions?|passwords?|secrets?|credentials?|crypto|security|permissions?|rbac|acl|migrations?|payments?|billing|workflows)([^a-z]|$)/;

export function scopeOf(files: FileDiff[], unread: { generated: Set<string>; ignore: string[] }): Scope {
  const matchesIgnore = picomatch(unread.ignore.flatMap(globsFor), { dot: true, nonegate: true });
  const isIgnored = (path: string) =>
    unread.generated.has(path) || LOCK_FILE.test(posix.basename(path)) || matchesIgnore(path);
  const scope: Scope = { read: [], ignored: [], overflow: [] };
  const room = { files: LIMITS.reviewedFiles, lines: LIMITS.reviewedLines, bytes: LIMITS.reviewedBytes };
  for (const file of [...files.filter(isSensitive), ...files.filter((other) => !isSensitive(other))]) {
    // Both names, so that moving a file into an ignored folder does not hide it.
    if (isIgnored(file.path) && isIgnored(file.oldPath)) {
      scope.ignored.push(file);
      continue;
    }
    const lines = changedLines(file.patch);
    if (room.files === 0 || lines > room.lines || file.patch.length > room.bytes) {
      scope.overflow.push(file);
      continue;
    }
    scope.read.push(file);
    room.files--;
    room.lines -= lines;
    room.bytes -= file.patch.length;
  }
  return scope;
}

export function linesIn(files: FileDiff[]): number {
  return sum(files.map(({ patch }) => changedLines(patch)));
}

/** Whether the files are large or risky enough for parallel reviewers and a challenger. */
export function needsDelegates(files: FileDiff[]): boolean {
  return (
    files.length > ONE_PASS_LIMIT.files || linesIn(files) > ONE_PASS_LIMIT.lines || files.some(isSensitive)
  );
}

function isSensitive({ path }: FileDiff): boolean {
  const words = path.replace(/([a-z])([A-Z])/g, '$1-$2').toLowerCase();
  return !/\.(md|rst|txt)$/.test(words) && SENSITIVE_WORD.test(words);
}

/** As in `.gitignore`: a pattern with no inner slash matches at any depth, and a folder covers its contents. */
function globsFor(pattern: string): string[] {
  const trimmed = pattern.replace(/\/$/, '');
  const glob = trimmed.includes('/') ? trimmed.replace(/^\.?\//, '') : `**/${trimmed}`;
  return [glob, `${glob}/**`];
}
