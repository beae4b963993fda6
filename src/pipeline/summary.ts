import { dollars } from '../domain/budget.js';
import { duration, grouped } from '../text/figures.js';
import { inlineCode, oneLine, plural, tableCell } from '../text/markdown.js';
import { redact } from '../text/secrets.js';
import { digestTrace, type Digest } from '../trace/digest.js';
import { readTrace } from '../trace/read.js';
import type { Report } from './sign-off.js';

const MAX_DETAIL = 500;
const MAX_ITEM = 160;
const MOST_ITEMS = 12;

/** The runs of a job as a Markdown table, and then the short form of each one's trace. */
export async function runsSummary(reports: Report[], secrets: string[]): Promise<string> {
  const rows = reports.map((report) => {
    const { result, detail, outcome } = report;
    const { seconds, costUsd } = outcome?.metrics ?? {};
    return [
      titleOf(report),
      result,
      detail ? tableCell(inlineCode(oneLine(detail, MAX_DETAIL))) : '',
      seconds === undefined ? '' : duration(seconds * 1000),
      costUsd === undefined ? '' : dollars(costUsd),
    ];
  });
  const table = [['Run', 'Result', 'Detail', 'Time', 'Cost'], Array<string>(5).fill('---'), ...rows];
  const parts = [
    table.map((cells) => `| ${cells.join(' | ')} |`).join('\n'),
    ...(await Promise.all(reports.map(section))),
  ];
  return redact(parts.filter(Boolean).join('\n\n'), secrets);
}

function titleOf({ request }: Report): string {
  return `${request.agent} on #${request.number}`;
}

async function section(report: Report): Promise<string> {
  const saved = report.outcome && (await readTrace(report.outcome.folder).catch(() => undefined));
  return saved ? `#### ${titleOf(report)}\n\n${shortForm(digestTrace(saved.events))}` : '';
}

/** The trace comes from the machine that ran the agent, so each of its texts is shown as code. */
function shortForm(digest: Digest): string {
  const { phases, gates, blocked, modelRequests, costUsd } = digest;
  const code = (text: string) => inlineCode(oneLine(text, MAX_ITEM));
  const refusals = new Set(blocked.map(({ target, why }) => `${target}: ${why}`));
  const lines = {
    Phases: some(phases.map(({ phase, ok, ms }) => `${code(phase)} ${duration(ms)}${ok ? '' : ' ✗'}`)),
    Gates: some(gates.map(({ type, gate }) => `${type === 'gate_pass' ? '✓' : '✗'} ${code(gate)}`)),
    [`Blocked requests (${blocked.length})`]: some([...refusals].map(code)),
    Usage:
      modelRequests > 0 &&
      some([
        plural(modelRequests, 'model request'),
        plural(digest.toolCalls, 'tool call'),
        `${grouped(digest.inputTokens)} tokens in, ${grouped(digest.outputTokens)} out`,
        costUsd === undefined ? 'no known price' : dollars(costUsd),
      ]),
  };
  return Object.entries(lines)
    .flatMap(([label, text]) => (text ? `- **${label}:** ${text}` : []))
    .join('\n');
}

function some(items: string[]): string {
  const rest = items.length > MOST_ITEMS ? [`${items.length - MOST_ITEMS} more`] : [];
  return [...items.slice(0, MOST_ITEMS), ...rest].join(' · ');
}
