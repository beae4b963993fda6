/** `40 ms`, `3.2 s`, `4 min 5 s`, `2 h 10 min`. */
export function duration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  if (ms < 1000) return `${Math.round(ms)} ms`;
  if (seconds < 60) return `${(ms / 1000).toFixed(1)} s`;
  if (seconds < 3600) return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
  return `${Math.floor(seconds / 3600)} h ${Math.floor(seconds / 60) % 60} min`;
}

/** `12,345`, without the cost of loading a locale. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** `75% (3/4)`, or a dash where there is nothing to divide by. */
export function share(part: number, whole: number): string {
  return whole === 0 ? '–' : `${Math.round((part / whole) * 100)}% (${part}/${whole})`;
}

/** Rows in aligned columns, for a terminal. A cell over `widest` juts out, and widens no other row. */
export function columns(rows: string[][], widest = Infinity): string {
  const lengths = (column: number) =>
    rows.map((row) => row[column]?.length ?? 0).filter((length) => length <= widest);
  const widths = rows[0]?.map((_, column) => Math.max(0, ...lengths(column))) ?? [];
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('   ')
        .trimEnd(),
    )
    .join('\n');
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
