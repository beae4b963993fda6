import { isProven } from '../checks/published.js';
import { CAPS, listOf, park, pullOf, release, startOver, wait } from './moves.js';
import { hasLabel, isOpen, type Survey } from './survey.js';

/** Closes each merged issue that the report of the default branch proves, and sends the others round again. */
export function settle(survey: Survey): void {
  const { evidence, requirements, main } = survey.board;
  for (const work of survey.works.values()) {
    if (!isOpen(work) || pullOf(work)?.state !== 'merged' || hasLabel(work.issue, 'superseded')) continue;
    const ids = work.state.scope ?? work.managed.requirements;
    const unreadable = ids.filter((id) => !requirements.has(id));
    if (!evidence?.complete || unreadable.length > 0) {
      wait(
        work,
        unreadable.length > 0
          ? `a readable record of ${listOf(unreadable)}`
          : 'a complete report of the default branch',
      );
      continue;
    }
    const unproven = ids.filter((id) => requirements.get(id)?.status !== 'active' || !isProven(evidence, id));
    if (unproven.length === 0) {
      release(work);
      Object.assign(work.state, { final_sha: main, parked: undefined, waits_for: undefined });
      work.close = 'completed';
      continue;
    }
    startOver(work);
    const { state } = work;
    Object.assign(state, { partials: (state.partials ?? 0) + 1, req: unproven });
    if ((state.partials ?? 0) >= CAPS.partials)
      park(work, 'blocked', `a person: ${CAPS.partials} merges have not proven ${listOf(unproven)}`);
  }
}
