import type { BoardPull } from '../../forge/board.js';
import { STARTS } from '../markers/assignment.js';
import type { SpecResult } from '../markers/markers.js';
import { takeExit } from './exits.js';
import { awaitCheck, keepStarted } from './lost-runs.js';
import { CAPS, enter, park } from './moves.js';
import type { Survey, Work } from './survey.js';

export function awaitTestAuthor(work: Work, survey: Survey): void {
  const result = answerOf(work, 'tests', survey);
  if (!result) return;
  if (result.outcome === 'no-change') {
    failTry(work, survey);
    return;
  }
  const { state } = work;
  const frozen = new Set([...(state.frozen_files ?? []), ...(result.frozen_files ?? [])]);
  Object.assign(state, { frozen_files: [...frozen], already_met: result.already_met });
  enter(work, 'red-first');
}

export function awaitCoder(work: Work, survey: Survey): void {
  const result = answerOf(work, 'code', survey);
  if (!result) return;
  if (result.outcome === 'no-change') failAttempt(work, survey);
  else enter(work, 'checks');
}

/** Counts the check of a draft's head, once. */
export function judgeDraft(work: Work, { pull }: BoardPull, survey: Survey): void {
  const { state } = work;
  const head = pull.headSha;
  if (state.head_sha !== head) Object.assign(state, { head_sha: head, dispatched_at: undefined });
  const result = awaitCheck(work, { head, counts: () => head !== state.counted_sha }, survey);
  if (!result) return;
  const red = result.outcome === 'red';
  Object.assign(state, {
    counted_sha: head,
    fault: result.fault ?? undefined,
    req: red ? result.req : undefined,
  });
  if (red) {
    if (state.stage === 'red-first') failTry(work, survey);
    else failAttempt(work, survey);
    return;
  }

  // Where every ID is met already, red-first has seen the whole suite pass.
  const needsCode =
    result.stage === 'red-first' && state.scope?.some((id) => !state.already_met?.includes(id));
  if (!needsCode) state.green_sha = head;
  enter(work, needsCode ? 'code' : 'review');
}

/** The agent's result, unless it has none yet or took an exit. */
function answerOf(work: Work, stage: 'tests' | 'code', survey: Survey): SpecResult | undefined {
  const { state, results } = work;
  const result = state.dispatched_at ? results.find(({ seq }) => seq === state.seq) : undefined;
  if (result?.outcome === 'pushed' || result?.outcome === 'no-change') return result;
  if (result) {
    enter(work, stage);
    takeExit(work, result, survey);
  } else keepStarted(work, STARTS[stage], survey);
  return undefined;
}

function failTry(work: Work, survey: Survey): void {
  const tries = (work.state.tries ?? 0) + 1;
  work.state.tries = tries;
  enter(work, 'tests');
  if (tries < CAPS.tries) keepStarted(work, STARTS.tests, survey);
  else park(work, 'blocked', `a person: the tests failed the red-first check ${CAPS.tries} times`);
}

function failAttempt(work: Work, survey: Survey): void {
  const { attempt = 1 } = work.state;
  enter(work, 'code');
  if (attempt >= CAPS.attempts) {
    park(work, 'blocked', `a person: the coder has used its ${CAPS.attempts} attempts`);
    return;
  }
  work.state.attempt = attempt + 1;
  keepStarted(work, STARTS.code, survey);
}
