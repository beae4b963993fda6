import { inlineCode, oneLine, tableCell } from '../text/markdown.js';
import { redact } from '../text/secrets.js';
import type { Report } from './attend.js';

const MAX_DETAIL = 500;

/** The runs of a job, as a Markdown table. */
export function runsSummary(reports: Report[], secrets: string[]): Promise<string> {
  const rows = reports.map(({ request, result, detail, outcome }) => {
    const { seconds, costUsd } = outcome?.metrics ?? {};
    return [
      `${request.agent} on #${request.number}`,
      result,
      detail ? tableCell(inlineCode(oneLine(detail, MAX_DETAIL))) : '',
      seconds === undefined ? '' : `${seconds.toFixed(1)} s`,
      costUsd === undefined ? '' : `$${costUsd.toFixed(2)}`,
    ];
  });
  const table = [['Run', 'Result', 'Detail', 'Time', 'Cost'], Array<string>(5).fill('---'), ...rows];
  return redact(table.map((cells) => `| ${cells.join(' | ')} |`).join('\n'), secrets);
}
