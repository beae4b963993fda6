import { triageHandoffs } from '../../agents/filing.js';
import type { Effect } from '../../domain/effect.js';
import { STARTS } from '../markers/assignment.js';
import { MANAGED_LABEL, PARKING_LABELS, SOURCE_STATES } from '../markers/labels.js';
import { specMarker, type SpecState } from '../markers/markers.js';
import type { Action, Write } from './board.js';
import { listOf } from './moves.js';
import { startByLabel } from './starts.js';
import { hasLabel, isOpen, type Item, type Source, type Work } from './survey.js';

const ATTEMPTS = ['attempt:1', 'attempt:2', 'attempt:3'];
const PROGRESS = [
  'queued',
  'assignment-active',
  'partial',
  STARTS.tests.label,
  STARTS.code.label,
  ...ATTEMPTS,
];
const START_OF: Partial<Record<string, string>> = {
  tests: STARTS.tests.label,
  'red-first': STARTS.tests.label,
  code: STARTS.code.label,
  checks: STARTS.code.label,
};

// The state is written before the labels that show it, so that the next pass can repair them. Labels that people
// steer with go first instead: were one missing after a crash, it would read as a person's wish to retry.

export function workAction(work: Work, main: string): Action {
  const { issue, pull, state, before, filings, close } = work;
  const frees =
    close !== undefined || (!!before.admitted && !state.admitted) || (!!before.scope && !state.scope);
  const parking = PARKING_LABELS.filter((label) => isOpen(work) && label === state.parked);
  const effects = [
    ...filings,
    ...triageHandoffs(filings, issue.repo),
    ...(issue.state === 'open' ? relabel(issue, parking, PARKING_LABELS) : []),
    ...store(work),
    ...relabel(issue, progressLabels(work), PROGRESS),
    ...finish(work),
  ];
  const writes: Write[] = [{ thread: issue, effects }];
  if (pull) {
    writes.unshift({ thread: pull, effects: pullPreparation(work) });
    writes.push({ thread: pull, effects: work.pullEffects });
  }
  const dependent = state.admitted && !before.admitted;
  return {
    number: issue.number,
    writes: made(writes),
    frees,
    dependent,
    provenAt: close === 'completed' ? main : undefined,
  };
}

export function sourceAction(source: Source, main: string): Action {
  const { issue, label, start, close } = source;
  const wanted = label && label !== start?.label ? [label] : [];
  const others = SOURCE_STATES.filter((other) => other !== start?.label);
  const effects = [...(label ? relabel(issue, wanted, others) : []), ...store(source), ...finish(source)];
  return {
    number: issue.number,
    writes: made([{ thread: issue, effects }]),
    dependent: !!close,
    provenAt: close && main,
  };
}

/** Whether all that it would write is another waits-for line. */
export function onlyRewords({ before, state }: Item, { writes }: Action): boolean {
  const rest = (stored: SpecState) => JSON.stringify({ ...stored, waits_for: undefined });
  return (
    writes.flatMap(({ effects }) => effects).length === 1 &&
    before.waits_for !== state.waits_for &&
    rest(before) === rest(state)
  );
}

function made(writes: Write[]): Write[] {
  return writes.filter(({ effects }) => effects.length > 0);
}

/** Gives the thread the `wanted` labels, and none of the other `owned` ones. */
function relabel(thread: { labels: string[] }, wanted: string[], owned: readonly string[]): Effect[] {
  const present = new Set(thread.labels.map((label) => label.toLowerCase()));
  const add = wanted.filter((label) => !present.has(label));
  const remove = owned.filter((label) => present.has(label) && !wanted.includes(label));
  return add.length + remove.length > 0 ? [{ kind: 'labels', add, remove }] : [];
}

function progressLabels(work: Work): string[] {
  const { state, issue, start, close } = work;
  const startLabel = state.admitted && !start ? START_OF[state.stage ?? ''] : undefined;
  const labels = [
    MANAGED_LABEL,
    close === 'not-planned' && 'superseded',
    isOpen(work) && !state.admitted && !state.parked && 'queued',
    isOpen(work) && !!state.partials && 'partial',
    state.scope && 'assignment-active',
    state.scope && `attempt:${state.attempt ?? 1}`,
    // Kept and never added here, since adding it starts a run.
    startLabel && hasLabel(issue, startLabel) && startLabel,
  ];
  return labels.filter((label) => typeof label === 'string');
}

function pullPreparation({ pull, state, before, close, issue }: Work): Effect[] {
  if (!pull || pull.state === 'merged') return [];
  if (close === 'not-planned') return pull.state === 'open' ? [{ kind: 'close', reason: close }] : [];
  if (issue.state !== 'open') return [];
  const needsPerson = state.parked === 'needs-human' || state.parked === 'spec-conflict';
  const wanted = [...(pull.state === 'open' ? [MANAGED_LABEL] : []), ...(needsPerson ? ['needs-human'] : [])];
  return relabel(pull, wanted, !state.parked || before.parked === 'spec-conflict' ? ['needs-human'] : []);
}

function store(item: Item): Effect[] {
  const { state, before } = item;
  if (JSON.stringify(state) === JSON.stringify(before)) return [];
  const fault = state.fault && `The last check was red: \`${state.fault}\`. ${listOf(state.req ?? [])}`;
  const body = [headline(item), state.scope && `Holds ${listOf(state.scope)}.`, fault];
  const lines = body.filter((line) => typeof line === 'string');
  return [{ kind: 'comment', sticky: 'spec-state', markers: [specMarker('state', state)], body: lines }];
}

function headline({ state, close, start }: Item): string {
  if (close)
    return close === 'completed' ? `Proven at ${state.final_sha}.` : 'Superseded, and not delivered.';
  if (state.waits_for)
    return `${state.parked ? `Parked as \`${state.parked}\`. ` : ''}Waits for ${state.waits_for}.`;
  return start ? `The ${start.agent} agent was started.` : 'The scheduler has nothing to do here.';
}

function finish({ start, close }: Item): Effect[] {
  if (close) return [{ kind: 'close', reason: close }];
  return start ? startByLabel(start) : [];
}
