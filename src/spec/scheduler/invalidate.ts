import { isLive } from './lost-runs.js';
import { listOf, park, pullOf, release, resume, wait } from './moves.js';
import { hasLabel, isOpen, type Survey, type Work } from './survey.js';

export function isSuperseded(work: Work, { sources }: Survey): boolean {
  const { issue, managed } = work;
  const { link, current } = sources.get(managed.source) ?? {};
  if (hasLabel(issue, 'superseded')) return true;
  return link !== undefined && managed.plan <= link.plan && current?.get(managed.key) !== work;
}

/** Stops work that a retirement, a later plan or a person has made pointless. */
export function invalidate(survey: Survey): void {
  for (const work of survey.works.values()) {
    if (work.close) continue;
    if (!isOpen(work)) letGo(work, survey);
    else if (isSuperseded(work, survey)) supersede(work, survey);
    else followRetirements(work, survey);
  }
}

/** An issue that a person closed keeps its slot while its run lives, and its IDs while its pull request does. */
function letGo(work: Work, survey: Survey): void {
  if (!work.state.scope || isLive(work, survey)) return;
  Object.assign(work.state, { admitted: undefined, dispatched_at: undefined });
  const pull = pullOf(work);
  if (pull?.state === 'open') {
    wait(work, `#${pull.number} to be closed too`);
    return;
  }
  release(work);
  Object.assign(work.state, { parked: undefined, waits_for: undefined });
}

function supersede(work: Work, survey: Survey): void {
  if (isLive(work, survey)) {
    wait(work, 'its run to end, since a later plan replaces it');
    return;
  }
  release(work);
  Object.assign(work.state, { parked: undefined, waits_for: undefined, final_sha: undefined });
  work.close = 'not-planned';
}

function followRetirements(work: Work, { board }: Survey): void {
  const { state, managed } = work;
  const isRetired = (id: string) => board.requirements.get(id)?.status === 'retired';
  const retired = (state.scope ?? managed.requirements).filter(isRetired);
  if (retired.length > 0) park(work, 'needs-replan', `a new plan: ${listOf(retired)} was retired`);
  else if (state.parked === 'spec-conflict' && state.conflict?.some(isRetired)) resume(work);
}
