import { inlineCode, oneLine, plural } from '../../text/markdown.js';
import type { Row, Status } from './status.js';

const SECTIONS = {
  running: 'Running',
  queued: 'Queued',
  parked: 'Parked',
  sources: 'Source issues',
} as const;

/** Of each list, as text. JSON has all. */
const ROWS_SHOWN = 200;

/** The board for a terminal, or as Markdown for a job summary. */
export function showStatus(status: Status, format: 'text' | 'markdown'): string {
  const quoted = (text: string) => (format === 'text' ? text : inlineCode(text));
  function section(heading: string, lines: string[]): string[] {
    const more = lines.length > ROWS_SHOWN ? [`and ${lines.length - ROWS_SHOWN} more`] : [];
    const items = [...lines.slice(0, ROWS_SHOWN), ...more].map(
      (line) => (format === 'text' ? '  ' : '- ') + line,
    );
    return [[format === 'text' ? heading : `### ${heading}\n`, ...items].join('\n')];
  }
  function line({ number, title, stage, waits_for: reason }: Row): string {
    return `#${number} ${quoted(oneLine(title, 80))}${stage ? ` (${stage})` : ''}${reason ? `: waits for ${reason}` : ''}`;
  }

  const board = (Object.keys(SECTIONS) as (keyof typeof SECTIONS)[]).flatMap((key) => {
    const count =
      key === 'running' ? `${status.running.length} of ${plural(status.slots, 'slot')}` : status[key].length;
    return key === 'running' || count ? section(`${SECTIONS[key]}: ${count}`, status[key].map(line)) : [];
  });
  const all = Object.entries(status.requirements);
  const proven = all.filter(([, result]) => result === 'pass');
  const unprovenFirst = [...all.filter(([, result]) => result !== 'pass'), ...proven];
  const at = status.sha.slice(0, 7);
  const proof =
    status.report === 'complete'
      ? section(
          `Proven at ${at}: ${proven.length} of ${plural(all.length, 'requirement')}`,
          unprovenFirst.map(([id, result]) => `${id} ${result}`),
        )
      : section(`Nothing is proven at ${at}: its report is ${status.report}`, []);
  const problems =
    status.problems.length > 0
      ? section(
          'Problems',
          status.problems.map((text) => quoted(oneLine(text, 500))),
        )
      : [];
  return [...board, ...proof, ...problems].join('\n\n');
}
