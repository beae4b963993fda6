import { codeBlock, tableCell } from '../text/markdown.js';
import type { Decision } from './decision.js';
import { USUAL_STARTS } from './rules.js';

/** Markdown for the job summary: the reason, then a row for every agent. */
export function routeSummary({ reason, verdicts, celRoute }: Decision, warnings: string[]): string {
  const untouched = Object.entries(USUAL_STARTS)
    .filter(([agent]) => !verdicts.some((verdict) => verdict.agent === agent))
    .map(([agent, starts]) => ({ agent, run: undefined, reason: `By default it starts on ${starts}.` }));
  const rows = [...verdicts, ...untouched].map(
    (row) => `| ${tableCell(row.agent)} | ${row.run ? 'yes' : 'no'} | ${tableCell(row.reason)} |`,
  );
  const sections = [
    '### Route',
    reason,
    verdicts.length > 0 && ['| Agent | Starts | Why |', '|---|---|---|', ...rows].join('\n'),
    celRoute && codeBlock(`${celRoute.agent}_route=${celRoute.decidedBy}\n${celRoute.logLine}`),
    warnings.length > 0 && `#### Warnings\n\n${codeBlock(warnings.join('\n'))}`,
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}
