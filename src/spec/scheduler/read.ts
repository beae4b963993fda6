import type { Config } from '../../config/config.js';
import { agentsWorkflow } from '../../config/workflow.js';
import { atLeast, type Access } from '../../domain/access.js';
import {
  boardAccess,
  type BoardAccess,
  type BoardIssue,
  type BoardThreads,
  type WorkflowRun,
} from '../../forge/board.js';
import type { ForgeReader } from '../../forge/forge.js';
import type { Clone } from '../../git/clone.js';
import { STARTS } from '../markers/assignment.js';
import { GAP_LABEL, MANAGED_LABEL } from '../markers/labels.js';
import { specFilesAt } from '../records/files.js';
import { formatProblem } from '../records/problem.js';
import { parseSpec } from '../records/spec.js';
import type { AgentRun, Board } from './board.js';
import { commandsOn, takesCommands } from './commands.js';
import { readChecks } from './read-checks.js';
import { surveyOf, type Survey } from './survey.js';

const LABELS = { managed: MANAGED_LABEL, held: 'assignment-active', gap: GAP_LABEL };
const RUN_NAME = /^fullsend #(\d+) ?(.*)$/;
/** Every other label starts a run too, which ends at once. */
const CAUSES = [
  ...Object.values(STARTS).flatMap(({ agent, label }) => [agent, label]),
  '',
  'fix',
  'review',
  'ready-for-review',
];
const PULLS_PER_REQUEST = 25;
const FULL_PAGE = 100;
const LONGEST_RUN_MS = 6 * 3_600_000;

export interface Reading {
  forge: ForgeReader;
  clone: Clone;
  config: Pick<Config, 'spec_loop' | 'workflow'>;
}

export function hasSpecMarker({ body }: { body: string }): boolean {
  return body.includes('<!-- fullsend:spec:');
}

/** Reads everything that a pass needs. Any failure throws, since a part of the board would mislead. */
export async function readBoard({ forge, clone, config }: Reading, now: Date): Promise<Board> {
  const access = await boardAccess(forge);
  const levels = new Map<string, Access>();
  async function levelOf(login: string): Promise<Access> {
    const level = levels.get(login) ?? (await forge.access(login));
    levels.set(login, level);
    return level;
  }
  /** Runs first: whatever one that has ended wrote is then in the threads. */
  async function look(since?: string): Promise<{ recent: WorkflowRun[]; board: Board }> {
    const recent = await access.runs({ since });
    const threads = await access.threads({ labels: LABELS, since: oldestOpenWork });
    await trustEditors(threads, levelOf);
    const board: Board = {
      ...threads,
      ...{ repo: forge.repo, firesEvents: forge.firesEvents, settings: config.spec_loop, access: levels },
      ...{ requirements: new Map(), checks: new Map(), queueChecks: new Map(), mainChecks: [], problems: [] },
      runs: agentRuns(recent, agentsWorkflow(config)),
      evidence: undefined,
    };
    return { recent, board };
  }

  let { recent, board } = await look();
  let survey = surveyOf(board, now);
  const since = oldestStart(survey);
  if (since && recent.length >= FULL_PAGE && (recent.at(-1)?.createdAt ?? '') > since) {
    ({ recent, board } = await look(since));
    survey = surveyOf(board, now);
  }
  await addPulls(survey, access);

  const spec = parseSpec(await specFilesAt(clone.git, await clone.fetch(board.main)));
  Object.assign(board, { requirements: spec.requirements, problems: spec.problems.map(formatProblem) });
  survey = surveyOf(board, now);
  for (const item of [...survey.works.values(), ...survey.sources.values()].filter(takesCommands))
    for (const { comment } of commandsOn(item, now)) await levelOf(comment.author.login);
  return {
    ...board,
    ...(await readChecks(survey, { access, recent, onBroken: (problem) => board.problems.push(problem) })),
  };
}

/** No open issue can be waiting for one that was closed before this. */
function oldestOpenWork(open: BoardIssue[]): string | undefined {
  const marked = open.filter((issue) => [issue, ...issue.comments].some(hasSpecMarker));
  return marked.map(({ createdAt }) => createdAt).sort()[0];
}

/** When the earliest run that is still awaited was started. Checks are found by their commit instead. */
function oldestStart({ works, sources, now }: Survey): string | undefined {
  const awaiting = [...works.values(), ...sources.values()].filter(
    ({ state }) => !state.parked && !['red-first', 'checks'].includes(state.stage ?? ''),
  );
  const starts = awaiting.flatMap(({ state }) => state.dispatched_at ?? []);
  return starts.filter((start) => now.getTime() - Date.parse(start) < LONGEST_RUN_MS).sort()[0];
}

/** A marker that a person edited still counts, if they have write access. */
async function trustEditors(
  { issues }: BoardThreads,
  levelOf: (login: string) => Promise<Access>,
): Promise<void> {
  for (const text of issues.flatMap((issue) => [issue, ...issue.comments]))
    if (!text.ours && text.editor && hasSpecMarker(text))
      text.ours = atLeast(await levelOf(text.editor), 'write');
}

/** Those that are new, merged or closed. */
async function addPulls({ board, works }: Survey, access: BoardAccess): Promise<void> {
  const missing = [...works.values()].flatMap(({ issue, state, pull }) =>
    state.pr && !pull && (issue.state === 'open' || state.scope) ? [state.pr] : [],
  );
  while (missing.length > 0) {
    const { pulls, main } = await access.pulls(missing.splice(0, PULLS_PER_REQUEST));
    Object.assign(board, { main, pulls: [...board.pulls, ...pulls] });
  }
}

function agentRuns(runs: WorkflowRun[], workflow: string): AgentRun[] {
  return runs.flatMap(({ title, state, createdAt, fork, workflow: file }) => {
    const [, number, word = ''] = RUN_NAME.exec(title.trim()) ?? [];
    const cause = word.toLowerCase();
    if (file !== workflow || fork || !number || !CAUSES.includes(cause)) return [];
    // One that waits for approval may wait for ever, and works on nothing meanwhile.
    return state === 'awaiting-approval'
      ? []
      : [{ number: Number(number), cause, live: state === 'live', createdAt }];
  });
}
