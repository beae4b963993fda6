import { parseHunks, type DiffLine, type FileDiff, type Hunk } from '../../git/diff.js';
import { REDACTED } from '../../text/secrets.js';

/** Where a finding's quote really is. Without a line, the finding is about the whole file. */
export interface Place {
  file: string;
  line?: number;
  side?: 'head' | 'base';
  /** Only a line inside a hunk can carry a comment. */
  inDiff: boolean;
}

export interface Claim {
  file: string;
  quote: string;
  line?: number;
}

/** One file as the head has it, and as the change touches it. Either may be absent. */
export interface Source {
  path: string;
  text: string | undefined;
  diff: FileDiff | undefined;
}

type Row = Pick<DiffLine, 'number' | 'text'>;
type Line = Required<Place>;

/** Spacing and blank lines are what a copy most often gets wrong, so they do not count. */
export function squeeze(text: string): string {
  return text
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean)
    .join('\n');
}

/** Of several matches, the one nearest the claimed line wins, and then one in the diff. */
export function locate(claim: Claim, { path, text, diff }: Source): Place | undefined {
  // A secret in the quote was blanked when the result was saved, but the code around it is still there.
  const needle = claim.quote
    .split(REDACTED)
    .map(squeeze)
    .reduce((longest, piece) => (piece.length > longest.length ? piece : longest));
  if (diff && ['', path, diff.oldPath].includes(needle)) return { file: path, inDiff: false };
  if (!needle) return undefined;
  const hunks = diff ? parseHunks(diff.patch) : [];
  const distance = ({ line }: Line) => (claim.line === undefined ? 0 : Math.abs(line - claim.line));
  return [...inHead(needle, text, hunks), ...inRemoved(needle, hunks)]
    .map((match) => ({ ...match, file: path }))
    .sort((one, other) => distance(one) - distance(other) || Number(other.inDiff) - Number(one.inDiff))[0];
}

function inHead(needle: string, text: string | undefined, hunks: Hunk[]): Omit<Line, 'file'>[] {
  const shown = hunks.flatMap(({ lines }) => lines.filter(({ sign }) => sign !== '-'));
  const shownNumbers = new Set(shown.map(({ number }) => number));
  // A submodule has a hunk but no text.
  const rows = text?.split('\n').map((line, index) => ({ number: index + 1, text: line })) ?? shown;
  return matches(needle, rows).flatMap((match) => {
    const line = (match.find(({ number }) => shownNumbers.has(number)) ?? match[0])?.number;
    return line === undefined ? [] : [{ line, side: 'head', inDiff: shownNumbers.has(line) }];
  });
}

function inRemoved(needle: string, hunks: Hunk[]): Omit<Line, 'file'>[] {
  return hunks
    .flatMap(({ lines }) =>
      matches(
        needle,
        lines.filter(({ sign }) => sign !== '+'),
      ),
    )
    .flatMap((match) => {
      const removed = match.find(({ sign }) => sign === '-');
      return removed ? [{ line: removed.number, side: 'base', inDiff: true }] : [];
    });
}

/** Each run of rows that holds the needle, which may begin and end in the middle of a line. */
function matches<Numbered extends Row>(needle: string, all: Numbered[]): Numbered[][] {
  const rows = all.map((row) => ({ ...row, text: squeeze(row.text) })).filter(({ text }) => text);
  const [first = '', ...rest] = needle.split('\n');
  return rows.flatMap((row, start) => {
    if (!row.text.includes(first)) return [];
    const run = rows.slice(start, start + 1 + rest.length);
    const joined = run.map(({ text }) => text).join('\n');
    return joined.includes(needle) ? [run] : [];
  });
}
