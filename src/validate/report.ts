import { lstat, readFile } from 'node:fs/promises';
import { isError, type Diagnostic } from '../config/diagnostic.js';
import { oneLine, plural } from '../text/markdown.js';

const MAX_QUOTED_BYTES = 2 * 2 ** 20;
const MAX_EXCERPT = 160;

export interface Finding extends Diagnostic {
  /** Text that tells which line of a long value is meant. */
  near?: string | undefined;
}

export interface Report {
  ok: boolean;
  /** Each with the line that it is about, where that is on this machine. */
  findings: (Diagnostic & { excerpt: string })[];
}

/** In the order of the files, each once, however many agents share it. `strict` lets a warning fail. */
export async function reportOf(found: Finding[], strict = false): Promise<Report> {
  const distinct = new Map(found.map((one) => [`${one.file}:${one.line}:${one.problem}`, one]));
  const files = new Map<string, string[]>();
  const findings: Report['findings'] = [];
  for (const { near, ...finding } of distinct.values()) {
    const lines = files.get(finding.file) ?? (await linesOf(finding.file));
    files.set(finding.file, lines);
    const line = finding.line + (near ? linesDown(lines.slice(finding.line - 1), near) : 0);
    findings.push({ ...finding, line, excerpt: oneLine(lines[line - 1] ?? '', MAX_EXCERPT) });
  }
  findings.sort((one, other) =>
    one.file === other.file ? one.line - other.line : one.file < other.file ? -1 : 1,
  );
  return { ok: !findings.some((finding) => strict || isError(finding)), findings };
}

export function summaryOf({ findings }: Report): string {
  const errors = findings.filter(isError).length;
  const counts = Object.entries({ error: errors, warning: findings.length - errors });
  const parts = counts.flatMap(([noun, count]) => (count ? plural(count, noun) : []));
  return `${parts.join(' and ') || 'No problems'}.`;
}

/** Looks only within the value, whose later lines are indented further than its key. */
function linesDown([first = '', ...rest]: string[], near: string): number {
  const end = rest.findIndex((line) => /\S/.test(line) && line.search(/\S/) <= first.search(/[^\s-]/));
  return Math.max(
    0,
    [first, ...(end < 0 ? rest : rest.slice(0, end))].findIndex((line) => line.includes(near)),
  );
}

async function linesOf(file: string): Promise<string[]> {
  const found = await lstat(file).catch(() => undefined);
  return found?.isFile() && found.size <= MAX_QUOTED_BYTES ? (await readFile(file, 'utf8')).split('\n') : [];
}
