/** The text on one line, of at most `max` characters before the `…` that marks a cut. */
export function oneLine(text: string, max: number): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  // Twice as many UTF-16 units always hold the first `max` characters.
  const kept = Array.from(line.slice(0, max * 2))
    .slice(0, max)
    .join('');
  return kept === line ? line : `${kept.trimEnd()}…`;
}

/** A run of backticks that the text cannot close. */
function backticksAround(text: string, minimum: number): string {
  const runs: string[] = text.match(/`+/g) ?? [];
  return '`'.repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), minimum));
}

export function inlineCode(text: string): string {
  const line = text.replace(/[\r\n]+/g, ' ') || ' ';
  const ticks = backticksAround(line, 1);
  const padding = line.startsWith('`') || line.endsWith('`') ? ' ' : '';
  return ticks + padding + line + padding + ticks;
}

export function codeBlock(code: string, language = ''): string {
  const fence = backticksAround(code, 3);
  return `${fence}${/^[\w+#.-]{0,30}$/.test(language) ? language : ''}\n${code.replace(/\n$/, '')}\n${fence}`;
}

/** Markdown that cannot leave its cell. */
export function tableCell(text: string): string {
  return text.replace(/[\r\n]+/g, ' ').replace(/\\[^]|\|/g, (match) => (match === '|' ? '\\|' : match));
}

/** `1 file`, `2 files`. */
export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
