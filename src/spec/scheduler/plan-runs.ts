import { parsePullBody } from '../checks/pull-body.js';
import { STARTS } from '../markers/assignment.js';
import { intentGapsOf, unplanned } from './close-sources.js';
import { isSuperseded } from './invalidate.js';
import { isLive, keepStarted } from './lost-runs.js';
import { CAPS, enter, park, wait } from './moves.js';
import { hasLabel, isOpen, type Source, type Survey, type Work } from './survey.js';

/** Why nothing may start for this issue because of its source's plan, if that is so. */
export function planObstacle(work: Work, survey: Survey): string | undefined {
  const { plan, source: number } = work.managed;
  const source = survey.sources.get(number);
  if (isSuperseded(work, survey)) return 'its run to end, since a later plan replaces it';
  if (!source) return undefined;
  const replanning = source.state.stage === 'plan' && !isHeld(source);
  return replanning || plan > (source.link?.plan ?? 0) ? `the plan of #${number}` : undefined;
}

/** Notes the plans that have been written, before anything else looks at their sources. */
export function acceptPlans({ sources }: Survey): void {
  for (const source of sources.values()) {
    const { state, link, children } = source;
    if (state.dispatched_at && link && link.plan >= state.seq) {
      enter(source, undefined);
      Object.assign(state, { hint: undefined, lost: undefined, waits_for: undefined });
      source.label = 'planned';
    }
    // A lost state must not give a generation out twice.
    state.seq = Math.max(state.seq, link?.plan ?? 0, ...children.map(({ managed }) => managed.plan));
  }
}

/** Starts the plan runs that are missing, one at a time for each source, and gives each source its label. */
export function planSources(survey: Survey): void {
  const specPulls = survey.board.listed
    .filter(({ state }) => state !== 'closed')
    .flatMap(({ number, state, body }) =>
      parsePullBody(body).sources.map((source) => ({ number, state, source })),
    );
  for (const source of survey.sources.values()) {
    if (!isOpen(source)) continue;
    const { state, issue } = source;
    const pulls = specPulls.filter((pull) => pull.source === issue.number);
    if (!state.stage && needsPlan(source, survey)) {
      enter(source, 'plan');
      state.pr = pulls.find((pull) => pull.state === 'merged')?.number ?? state.pr;
      state.tries = (state.tries ?? 0) + 1;
      if (state.tries > CAPS.plans)
        park(source, 'needs-human', `\`/fs-replan\`: it has been planned ${CAPS.plans} times`);
    }
    if (state.stage && !state.parked) runPlan(source, survey);
    source.label = labelOf(
      source,
      survey,
      pulls.some((pull) => pull.state === 'open'),
    );
  }
}

function needsPlan(source: Source, survey: Survey): boolean {
  if (source.label === undefined && hasLabel(source.issue, 'ready-to-plan')) return true;
  return unplanned(source).length > 0 || toReplan(source, survey).length > 0;
}

function toReplan({ children }: Source, survey: Survey): Work[] {
  return children.filter(
    (work) => isOpen(work) && work.state.parked === 'needs-replan' && !isSuperseded(work, survey),
  );
}

/** By three failures, or by a label that a person or triage gave it and that no command has overruled. */
function isHeld({ issue, state, before }: Source): boolean {
  if (state.parked) return true;
  if (state.last_command !== before.last_command) return false;
  return (
    hasLabel(issue, 'blocked') || (hasLabel(issue, 'needs-human') && !before.intent_gap && !before.parked)
  );
}

function runPlan(source: Source, survey: Survey): void {
  const { state, children } = source;
  if (isHeld(source)) {
    wait(source, 'a person to remove `blocked` or `needs-human`');
    return;
  }
  if (!state.dispatched_at && children.some((work) => isOpen(work) && isLive(work, survey))) {
    wait(source, 'the runs of its managed issues to end');
    return;
  }
  state.hint ??= toReplan(source, survey).find((work) => work.state.hint)?.state.hint;
  state.final_sha = undefined;
  keepStarted(source, STARTS.plan, survey);
}

/** Undefined leaves the labels as they are. */
function labelOf(source: Source, survey: Survey, inReview: boolean): string | undefined {
  const { state, issue, link } = source;
  if (state.parked) return 'needs-human';
  if (state.stage) return source.start?.label;
  const wasHeld = isHeld(source) && !source.label;
  state.intent_gap = intentGapsOf(source, survey).length > 0 || undefined;
  if (state.intent_gap) return 'needs-human';
  if (wasHeld) return undefined;
  if (link) return hasLabel(issue, 'implementing') ? 'implementing' : 'planned';
  if (inReview) return hasLabel(issue, 'triaged') || hasLabel(issue, 'drafting') ? 'spec-review' : undefined;
  return hasLabel(issue, 'spec-review') ? 'drafting' : undefined;
}
