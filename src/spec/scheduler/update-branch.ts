import { pullOf, wait } from './moves.js';
import { isOpen, type Survey, type Work } from './survey.js';

/** In strict mode every merge puts the others behind, so only the next to merge is updated. */
export function updateBranch(ranked: Work[], survey: Survey): void {
  const { board, now } = survey;
  const ready = ranked.filter((work) => isOpen(work) && work.state.admitted && !work.state.parked);
  const holder = ready.find(({ state, turn }) => {
    return state.stage === 'merge' || (state.stage === 'review' && state.updated_to === board.main && !turn);
  });
  const [next, ...others] = ready.filter(({ turn }) => turn === 'wants');
  const pull = next && pullOf(next);
  if (!next || !pull) return;
  for (const work of holder ? [next, ...others] : others)
    wait(work, `#${(holder ?? next).state.pr} to merge first`);
  if (holder) return;
  Object.assign(next.state, { updated_to: board.main, dispatched_at: now.toISOString() });
  next.pullEffects.push({ kind: 'change-pull', change: 'update', sha: pull.pull.headSha });
}
