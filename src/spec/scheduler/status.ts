import { activeRequirements } from '../records/spec.js';
import { isOpen, type Item, type Survey, type Work } from './survey.js';

export interface Row {
  number: number;
  title: string;
  /** The parking label, or else the stage. */
  stage: string | undefined;
  pr: number | undefined;
  requirements: string[];
  waits_for: string | undefined;
}

export interface Status extends Record<'running' | 'queued' | 'parked' | 'sources', Row[]> {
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
