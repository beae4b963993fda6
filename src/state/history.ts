const START = '<!-- sticky:history-start -->';
const END = '<!-- sticky:history-end -->';
const ENTRY_OPENING = new RegExp(`<details>\\s*<summary>Previous [^<]*</summary>\\s*${START}`);

/** A sticky comment's text: what it says now, and what it said before, newest first. */
export function splitHistory(text: string): { current: string; earlier: string[] } {
  const [current = '', ...entries] = text.split(ENTRY_OPENING);
  return {
    current: current.trim(),
    earlier: entries.map((entry) => (entry.split(END, 1)[0] ?? '').trim()).filter(Boolean),
  };
}

/** As many of the earlier texts as fit in `room` bytes, folded. The oldest go first. */
export function foldHistory(earlier: string[], room: number): string {
  let history = '';
  let left = room;
  for (const [index, text] of earlier.entries()) {
    const title = index === 0 ? 'Previous run' : `Previous run (${index + 1})`;
    const entry = `\n\n<details>\n<summary>${title}</summary>\n\n${START}\n${text}\n${END}\n\n</details>`;
    left -= Buffer.byteLength(entry);
    if (left < 0) break;
    history += entry;
  }
  return history;
}
