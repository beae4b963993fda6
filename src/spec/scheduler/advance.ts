import type { BoardPull } from '../../forge/board.js';
import { awaitCoder, awaitTestAuthor, judgeDraft } from './build.js';
import { awaitFix, needFix } from './fixes.js';
import { isLive } from './lost-runs.js';
import { awaitMerge, awaitReview } from './merge.js';
import { park, pullOf, wait } from './moves.js';
import { planObstacle } from './plan-runs.js';
import { isOpen, type Survey, type Work } from './survey.js';

/** Moves each admitted issue on as far as it can go, and takes the slot from those that are parked. */
export function advance(survey: Survey): void {
  for (const work of survey.works.values()) {
    const { state } = work;
    if (!isOpen(work) || !state.admitted) continue;
    if (work.halted) finishParking(work, survey);
    if (!state.parked) advanceOne(work, survey);
    if (state.parked && !isLive(work, survey)) {
      state.admitted = undefined;
      if (!hasAnswer(work)) state.dispatched_at = undefined;
    }
  }
}

export function advanceOne(work: Work, survey: Survey): void {
  const { state } = work;
  const pull = pullOf(work);
  if (pull?.state === 'merged') return;
  const obstacle = planObstacle(work, survey);
  if (obstacle) {
    wait(work, obstacle);
    return;
  }
  if (state.pr && pull?.state !== 'open') {
    park(work, 'blocked', `a person: #${state.pr} was closed unmerged`);
    return;
  }

  for (let stage; stage !== state.stage && !state.parked;) {
    stage = state.stage;
    if (stage === 'tests') awaitTestAuthor(work, survey);
    else if (stage === 'code') awaitCoder(work, survey);
    else if (pull) followPull(work, pull, survey);
    else wait(work, `a pull request from \`${state.branch}\``);
  }
}

function followPull(work: Work, pull: BoardPull, survey: Survey): void {
  const { stage } = work.state;
  if (stage === 'rebase' || stage === 'repair') awaitFix(work, pull, survey);
  else if (pull.merge === 'conflict') needFix(work, pull, 'rebase');
  else if (stage === 'review') awaitReview(work, pull, survey);
  else if (stage === 'merge') awaitMerge(work, pull, survey);
  else judgeDraft(work, pull, survey);
}

/** A result that came after the issue was parked is read when it resumes. */
function hasAnswer({ state, results }: Work): boolean {
  return (state.stage === 'tests' || state.stage === 'code') && results.some(({ seq }) => seq === state.seq);
}

/** A parking label is written before the state, so one that the state lacks may be ours, from a pass that crashed. */
function finishParking(work: Work, survey: Survey): void {
  const trial: Work = { ...work, state: { ...work.state, parked: undefined }, pullEffects: [], filings: [] };
  advanceOne(trial, survey);
  const [found, shown] = [trial.state.parked, work.state.parked];
  if (found !== shown && !(found === 'spec-conflict' && shown === 'needs-human')) return;
  Object.assign(work.state, trial.state);
  work.filings = trial.filings;
}
