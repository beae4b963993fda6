import type { BoardPull } from '../../forge/board.js';
import { readState } from '../../state/state.js';
import { fateOf, isLive } from './lost-runs.js';
import { CAPS, enter, lose, park, wait } from './moves.js';
import type { Survey, Work } from './survey.js';

/** Rebases and repairs share their rounds with the fixes that reviews start. */
export function parkIfOutOfRounds(work: Work, pull: BoardPull): boolean {
  if (Math.max(readState(pull, 'fix').rounds ?? 0, work.state.fixes ?? 0) < CAPS.fixes) return false;
  park(
    work,
    'blocked',
    `a person: #${pull.number} has had its ${CAPS.fixes} automatic fixes. Mend it by hand or with \`/fs-fix\`, then \`/fs-retry\``,
  );
  return true;
}

/** A text conflict or a red check goes to the fix agent. */
export function needFix(work: Work, pull: BoardPull, stage: 'rebase' | 'repair'): void {
  const { state } = work;
  if (state.stage === 'merge') enter(work, 'review');
  if (parkIfOutOfRounds(work, pull)) return;
  Object.assign(state, { resume: state.stage, head_sha: pull.pull.headSha, fixes: (state.fixes ?? 0) + 1 });
  enter(work, stage);
}

/** One run for each head: if it pushes nothing, a person has to look. */
export function awaitFix(work: Work, pull: BoardPull, survey: Survey): void {
  const { state } = work;
  const { stage, resume = 'review' } = state;
  const head = pull.pull.headSha;
  if (head !== state.head_sha) {
    enter(work, resume);
    return;
  }

  const who = `the fix agent's ${stage}`;
  if (state.dispatched_at) {
    const fate = fateOf(work, { number: pull.number, causes: ['fix'] }, survey);
    if (fate === 'pending') {
      wait(work, who);
      return;
    }
    if (fate === 'ended') park(work, 'blocked', `a person: ${who} of #${pull.number} pushed nothing`);
    if (fate === 'ended' || !lose(work, who)) {
      enter(work, resume);
      return;
    }
  }
  if (isLive(work, survey)) {
    wait(work, 'an earlier run to end');
    return;
  }
  Object.assign(state, { seq: state.seq + 1, dispatched_at: survey.now.toISOString() });
  work.pullEffects.push({ kind: 'handoff', to: 'fix', event: { kind: 'changes-requested' }, head });
  wait(work, who);
}
