import { readReviewMemory } from '../../agents/review/memory.js';
import type { BoardPull } from '../../forge/board.js';
import { classOf } from '../checks/paths.js';
import type { CheckResult } from '../checks/published.js';
import { readMarker } from '../markers/markers.js';
import { takeExit } from './exits.js';
import { needFix, parkIfOutOfRounds } from './fixes.js';
import { awaitCheck, isLive, isOverdue, RUN_PATIENCE_MINUTES } from './lost-runs.js';
import { enter, lose, wait } from './moves.js';
import { startByLabel } from './starts.js';
import { hasLabel, type Survey, type Work } from './survey.js';

/** Takes a pull request from ready, through its review and its checks, to the merge. */
export function awaitReview(work: Work, pull: BoardPull, survey: Survey): void {
  const { state } = work;
  const { headSha: head, draft } = pull.pull;
  const pushed = state.head_sha !== head;
  if (pushed) Object.assign(state, { head_sha: head, dispatched_at: undefined });
  if (followRoute(work, pull, survey)) return;

  const review = readReviewMemory(pull);
  if (review?.head !== head || review.draft) {
    keepReviewStarted(work, { pull, pushed }, survey);
    return;
  }
  if (draft) {
    yieldTurn(work, `a person to mark #${pull.number} ready again`);
    return;
  }
  if (review.verdict === 'request-changes' || review.verdict === 'reject') {
    state.dispatched_at = undefined;
    if (!isLive(work, survey) && parkIfOutOfRounds(work, pull)) return;
    yieldTurn(work, `the changes that the review of #${pull.number} asked for`);
    return;
  }
  if (state.green_sha !== head) {
    const result = awaitCheck(work, { head, counts: ({ stage }) => stage === 'full' }, survey);
    if (result?.outcome !== 'green') {
      if (result) repair(work, pull, result);
      return;
    }
    Object.assign(state, { green_sha: head, fault: undefined, req: undefined });
  }
  merge(work, { pull, approved: review.verdict === 'approve' && hasLabel(pull, 'ready-for-merge') }, survey);
}

/** The merge has been asked for, and has not happened yet. */
export function awaitMerge(work: Work, pull: BoardPull, survey: Survey): void {
  const { head_sha: head, dispatched_at: since } = work.state;
  if (pull.merge === 'queued') {
    wait(work, 'the merge queue');
    return;
  }
  if (pull.pull.headSha !== head || pull.merge === 'behind' || !since) {
    enter(work, 'review');
    return;
  }
  const latest = survey.board.queueChecks.get(pull.number);
  const check = latest && Date.parse(latest.createdAt) >= Date.parse(since) ? latest : undefined;
  if (check?.result?.outcome === 'red' && check.result.fault !== 'infra') {
    repair(work, pull, check.result);
    return;
  }
  if (check?.state === 'live' || !isOverdue(work, RUN_PATIENCE_MINUTES, survey)) return;
  lose(work, 'the merge');
  enter(work, 'review');
}

function followRoute(work: Work, pull: BoardPull, survey: Survey): boolean {
  for (const comment of pull.comments) {
    const result = readMarker('result', comment, (problem) => survey.problems.push(problem));
    if (result?.head_sha !== pull.pull.headSha || work.state.routed_sha === result.head_sha) continue;
    work.state.routed_sha = result.head_sha;
    takeExit(work, result, survey);
    return true;
  }
  return false;
}

function keepReviewStarted(
  work: Work,
  { pull, pushed }: { pull: BoardPull; pushed: boolean },
  survey: Survey,
): void {
  const { state, pullEffects } = work;
  const { headSha: head, draft } = pull.pull;
  wait(work, `the review of #${pull.number}`);
  if (isLive(work, survey) && !draft) return;
  if (state.dispatched_at && (!isOverdue(work, RUN_PATIENCE_MINUTES, survey) || !lose(work, 'the review')))
    return;
  state.dispatched_at = survey.now.toISOString();
  if (draft) pullEffects.push({ kind: 'change-pull', change: 'ready', sha: head });
  // Either of those fires the event by itself, where the identity can.
  if (draft || pushed) pullEffects.push({ kind: 'handoff', to: 'review', event: { kind: 'pushed' }, head });
  else pullEffects.push(...startByLabel({ agent: 'review', label: 'ready-for-review' }));
}

function merge(work: Work, { pull, approved }: { pull: BoardPull; approved: boolean }, survey: Survey): void {
  const { state } = work;
  const { board, works, now } = survey;
  const strict = board.settings.merge === 'strict' || !board.firesEvents;
  if (strict && pull.merge === 'behind') {
    wait(work, 'its branch to be updated');
    const asked = state.updated_to === board.main && state.dispatched_at;
    if (!asked || (isOverdue(work, RUN_PATIENCE_MINUTES, survey) && lose(work, 'the update')))
      work.turn = 'wants';
    return;
  }
  state.dispatched_at = undefined;
  const person = `a person to merge #${pull.number}`;
  if (!board.firesEvents) {
    wait(work, person);
    return;
  }
  if (!approved || !pull.files?.every((path) => classOf(path) === 'implementation')) {
    yieldTurn(work, person);
    return;
  }
  // The queue itself brings a branch up to date.
  if (pull.merge !== 'clean' && pull.merge !== 'behind' && pull.merge !== 'queued') {
    yieldTurn(work, `the reviews and checks that #${pull.number} requires`);
    return;
  }
  const first =
    strict && [...works.values()].find((other) => other.state.stage === 'merge' && other.state.admitted);
  if (first) {
    wait(work, `#${first.state.pr} to merge first`);
    return;
  }

  Object.assign(state, { stage: 'merge', dispatched_at: now.toISOString() });
  wait(work, strict ? 'the merge' : 'the merge queue');
  if (pull.merge !== 'queued')
    work.pullEffects.push({
      kind: 'change-pull',
      change: strict ? 'squash' : 'enqueue',
      sha: pull.pull.headSha,
    });
}

function repair(work: Work, pull: BoardPull, { fault, req }: CheckResult): void {
  Object.assign(work.state, { fault: fault ?? undefined, req });
  needFix(work, pull, 'repair');
}

function yieldTurn(work: Work, reason: string): void {
  work.turn = 'yields';
  wait(work, reason);
}
