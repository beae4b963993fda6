import { inlineCode, oneLine, plural } from '../../text/markdown.js';
import { activeRequirements } from '../records/spec.js';
import { isOpen, type Item, type Survey, type Work } from './survey.js';

const SECTIONS = {
  running: 'Running',
  queued: 'Queued',
  parked: 'Parked',
  sources: 'Source issues',
} as const;
/** Of each list, as text. JSON has all. */
const ROWS_SHOWN = 200;

interface Row {
  number: number;
  title: string;
  /** The parking label, or else the stage. */
  stage: string | undefined;
  pr: number | undefined;
  requirements: string[];
  waits_for: string | undefined;
}

export interface Status extends Record<keyof typeof SECTIONS, Row[]> {
  /** The tip of the default branch. */
  sha: string;
  slots: number;
  report: 'complete' | 'incomplete' | 'missing';
  /** Every active ID. Without a complete report, each is `unknown`. */
  requirements: Record<string, string>;
  problems: string[];
}

export function statusOf(queue: Work[], { board, sources, problems }: Survey): Status {
  const { evidence } = board;
  const open = queue.filter(isOpen);
  const rows = (works: Work[]) =>
    works.map((work) => rowOf(work, work.state.scope ?? work.managed.requirements));
  const statusFor = (id: string) =>
    evidence?.complete ? (evidence.requirements[id]?.status ?? 'untested') : 'unknown';
  return {
    sha: board.main,
    slots: board.settings.slots,
    running: rows(open.filter(({ state }) => state.admitted && !state.parked)),
    queued: rows(open.filter(({ state }) => !state.admitted && !state.parked)),
    parked: rows(open.filter(({ state }) => state.parked)),
    sources: [...sources.values()]
      .filter((source) => isOpen(source) && source.state.waits_for)
      .map((source) => rowOf(source, source.link?.requirements ?? source.ids)),
    report: evidence ? (evidence.complete ? 'complete' : 'incomplete') : 'missing',
    requirements: Object.fromEntries(activeRequirements(board).map(({ id }) => [id, statusFor(id)])),
    problems: [...new Set(problems)],
  };
}

function rowOf({ issue: { number, title }, state }: Item, requirements: string[]): Row {
  return {
    number,
    title,
    stage: state.parked ?? state.stage,
    pr: state.pr,
    requirements,
    waits_for: state.waits_for,
  };
}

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
