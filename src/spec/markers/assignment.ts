import { includesName } from '../../domain/names.js';
import type { Branches, Listing, Thread } from '../../domain/thread.js';
import { MANAGED_LABEL, PARKING_LABELS } from './labels.js';
import { readMarker, readMarkers, type SpecState } from './markers.js';

/** The stages that an agent answers with a marker, and the label on the issue that starts each. */
export const STARTS = {
  plan: { agent: 'plan', label: 'ready-to-plan' },
  tests: { agent: 'test-author', label: 'ready-for-tests' },
  code: { agent: 'code', label: 'ready-to-code' },
} as const;

export function specStateOf(thread: Pick<Thread, 'comments'>): SpecState | undefined {
  return readMarkers('state', thread).at(-1);
}

/**
 * The scheduler's state, while it waits for this stage's agent. Without it that agent must not start, and
 * must publish nothing unless `seq` is still the one that it started with.
 */
export function assignmentOf(issue: Thread, stage: SpecState['stage']): SpecState | undefined {
  const state = specStateOf(issue);
  if (issue.state !== 'open' || !state?.dispatched_at || state.stage !== stage) return undefined;
  if (stage === 'plan')
    return readMarkers('link', issue).some(({ plan }) => plan >= state.seq) ? undefined : state;
  const answered = readMarkers('result', issue).some(({ seq }) => seq === state.seq);
  return state.admitted && !answered && !isParked(issue) ? state : undefined;
}

/** The managed issue that a pull request would belong to, by its branch. The issue's state says whether it does. */
export function issueOfPull(pull: Pick<Branches, 'headRef' | 'fork'> | undefined): number | undefined {
  if (!pull || pull.fork) return undefined;
  return Number(/^agent\/(\d{1,9})-/.exec(pull.headRef)?.[1]) || undefined;
}

export function isParked({ labels }: Pick<Thread, 'labels'>): boolean {
  return PARKING_LABELS.some((label) => includesName(labels, label));
}

/** Either sign is enough, so that losing the other does not hand the issue to the ordinary loop. */
export function isManaged(issue: Listing): boolean {
  return includesName(issue.labels, MANAGED_LABEL) || readMarker('managed', issue) !== undefined;
}
