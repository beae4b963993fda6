import { CHECKS_WORKFLOW, type CheckResult } from '../checks/published.js';
import { lose, wait } from './moves.js';
import type { Item, Survey, Work } from './survey.js';

export const RUN_PATIENCE_MINUTES = 10;
const CHECK_PATIENCE_MINUTES = 30;

export function isOverdue({ state }: Item, minutes: number, { now }: Survey): boolean {
  return now.getTime() - Date.parse(state.dispatched_at ?? '') >= minutes * 60_000;
}

/** Whether an agent is at work on the issue or on its pull request. */
export function isLive(item: Item | Work, { runs }: Survey): boolean {
  const numbers = [item.issue.number, 'pull' in item ? (item.pull?.number ?? 0) : 0];
  return numbers.some((number) => runs.get(number)?.some(({ live }) => live));
}

/** What became of a start that has left no result. `causes` are the names that its run may have. */
export function fateOf(
  item: Item,
  { number, causes }: { number: number; causes: string[] },
  survey: Survey,
): 'pending' | 'ended' | 'absent' {
  const runs = survey.runs.get(number) ?? [];
  if (runs.some(({ live }) => live)) return 'pending';
  const since = Date.parse(item.state.dispatched_at ?? '');
  if (runs.some(({ cause, createdAt }) => causes.includes(cause) && Date.parse(createdAt) >= since))
    return 'ended';
  return isOverdue(item, RUN_PATIENCE_MINUTES, survey) ? 'absent' : 'pending';
}

/** Starts the agent that has given no result, unless it may yet, or has been lost too often. */
export function keepStarted(item: Item, start: { agent: string; label: string }, survey: Survey): void {
  const { state, issue } = item;
  const who = `the ${start.agent} agent`;
  if (state.dispatched_at) {
    const run = { number: issue.number, causes: [start.agent, start.label] };
    if (fateOf(item, run, survey) === 'pending') {
      wait(item, who);
      return;
    }
    if (!lose(item, who)) return;
  }
  if (isLive(item, survey)) {
    wait(item, 'an earlier run to end');
    return;
  }
  Object.assign(state, { seq: state.seq + 1, dispatched_at: survey.now.toISOString() });
  item.start = start;
  wait(item, who);
}

/** The verdict on the head, if there is one that `counts`. Checks that broke or never came are run again. */
export function awaitCheck(
  work: Work,
  { head, counts }: { head: string; counts: (result: CheckResult) => boolean },
  survey: Survey,
): CheckResult | undefined {
  const { state } = work;
  const now = survey.now.toISOString();
  const check = survey.board.checks.get(head);
  state.dispatched_at ??= now;
  if (check?.state === 'awaiting-approval') {
    wait(work, 'a person to approve the run of the checks');
    return undefined;
  }
  wait(work, 'the checks');
  if (check === undefined || check?.state === 'live') return undefined;

  const verdict = check?.result?.fault === 'infra' ? undefined : check?.result;
  if (verdict && counts(verdict)) return verdict;
  const name = check ? `${check.id}-${check.attempt}` : undefined;
  const broke = check && !verdict && name !== state.lost_check;
  if (!broke && !isOverdue(work, CHECK_PATIENCE_MINUTES, survey)) return undefined;
  state.lost_check = name;
  if (!lose(work, 'the checks')) return undefined;
  state.dispatched_at = now;
  if (check) work.pullEffects.push({ kind: 'run-workflow', workflow: CHECKS_WORKFLOW, again: check.id });
  return undefined;
}
