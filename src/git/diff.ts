import type { Git } from './git.js';

export interface ChangedFile {
  status: 'added' | 'modified' | 'deleted' | 'renamed' | 'type-changed';
  path: string;
  /** Differs from `path` only in a rename. */
  oldPath: string;
  /** Octal, as git prints it. On the side where the file is absent, mode and blob are all zeros. */
  mode: string;
  oldMode: string;
  blob: string;
  oldBlob: string;
}

export interface FileDiff extends ChangedFile {
  binary: boolean;
  /** The hunks as git printed them. They stay bytes, because many are never read. */
  patch: Buffer;
}

export interface DiffLine {
  sign: '+' | '-' | ' ';
  /** In the old file for a removed line, otherwise in the new one. */
  number: number;
  text: string;
}

export interface Hunk {
  /** The function or section that git thinks it is in. */
  heading: string;
  lines: DiffLine[];
}

const DIFF = [
  'diff',
  '--raw',
  '-z',
  '--no-abbrev',
  '--find-renames',
  '--ignore-submodules=none',
  '--no-textconv',
];
const STATUSES: Record<string, ChangedFile['status']> = {
  A: 'added',
  D: 'deleted',
  R: 'renamed',
  T: 'type-changed',
};

export async function changedFiles(git: Git, from: string, to: string): Promise<ChangedFile[]> {
  return parseRaw((await git.run([...DIFF, from, to, '--'])).stdout.toString());
}

/** Every changed file with its patch, from one git process. */
export async function fileDiffs(git: Git, from: string, to: string): Promise<FileDiff[]> {
  const { stdout } = await git.run([...DIFF, '--patch', from, to, '--']);
  const rawEnd = stdout.indexOf('\0\0') + 1;
  const sections = splitSections(stdout.subarray(rawEnd + 1));
  let next = 0;
  // Patches are paired with files by order, since their headers quote odd names ambiguously.
  return parseRaw(stdout.toString('utf8', 0, rawEnd)).map((file) => {
    // A file that changes type is printed as a removal and an addition.
    const own = sections.slice(next, (next += file.status === 'type-changed' ? 2 : 1));
    return {
      ...file,
      binary: own.some((section) => section.includes('\nBinary files ')),
      patch: Buffer.concat(own.map(withoutHeader)),
    };
  });
}

export function parseHunks(patch: Buffer): Hunk[] {
  const hunks: Hunk[] = [];
  let [oldNumber, newNumber] = [0, 0];
  for (const row of patch.toString().split('\n')) {
    const sign = row[0];
    if (sign === '@') {
      const [, oldStart, newStart, heading = ''] =
        /^@@ -(\d+)(?:,\d+)? \+(\d+)(?:,\d+)? @@ ?(.*)/s.exec(row) ?? [];
      [oldNumber, newNumber] = [Number(oldStart), Number(newStart)];
      hunks.push({ heading, lines: [] });
    } else if (sign === '+' || sign === '-' || sign === ' ') {
      hunks.at(-1)?.lines.push({ sign, number: sign === '-' ? oldNumber : newNumber, text: row.slice(1) });
      if (sign !== '+') oldNumber++;
      if (sign !== '-') newNumber++;
    }
  }
  return hunks;
}

/** How many lines a patch adds and removes. */
export function changedLines(patch: Buffer): number {
  let count = 0;
  for (const start of ['\n+', '\n-'])
    for (let at = patch.indexOf(start); at !== -1; at = patch.indexOf(start, at + 1)) count++;
  return count;
}

function parseRaw(raw: string): ChangedFile[] {
  const fields = raw.split('\0');
  const files: ChangedFile[] = [];
  for (let at = 0; at < fields.length - 1;) {
    const [oldMode = '', mode = '', oldBlob = '', blob = '', code = ''] = (fields[at++] ?? '')
      .slice(1)
      .split(' ');
    const status = STATUSES[code.charAt(0)] ?? 'modified';
    const oldPath = fields[at++] ?? '';
    const path = status === 'renamed' ? (fields[at++] ?? '') : oldPath;
    files.push({ status, path, oldPath, mode, oldMode, blob, oldBlob });
  }
  return files;
}

function splitSections(patches: Buffer): Buffer[] {
  const sections: Buffer[] = [];
  for (let start = 0; start < patches.length;) {
    const end = patches.indexOf('\ndiff --git ', start) + 1 || patches.length;
    sections.push(patches.subarray(start, end));
    start = end;
  }
  return sections;
}

function withoutHeader(section: Buffer): Buffer {
  return section.subarray(section.indexOf('\n@@ ') + 1 || section.length);
}

/** Both sides of a rename, and each path once. */
export function pathsIn(files: Pick<ChangedFile, 'oldPath' | 'path'>[]): string[] {
  return [...new Set(files.flatMap(({ oldPath, path }) => [oldPath, path]))];
}

/** A rename counts as both of its paths. */
export async function changedPaths(git: Git, from: string, to: string): Promise<string[]> {
  const listed = await git.text([
    'diff',
    '--name-only',
    '-z',
    '--no-renames',
    '--ignore-submodules=none',
    from,
    to,
    '--',
  ]);
  return listed.split('\0').filter(Boolean);
}
