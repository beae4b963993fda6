import type { AllowedEffects } from '#generated/harness';
import { includesName } from '../../domain/names.js';
import { isAutomatic, MAX_RELAY, type RunRequest } from '../../domain/request.js';
import type { Thread } from '../../domain/thread.js';
import { filingOf } from '../../state/markers.js';

/** What one run may do, under the keys that its result uses. Undefined is not allowed. */
export interface Allowance {
  comment: object | undefined;
  labels: { max: number; only?: string[] } | undefined;
  review: { max: number } | undefined;
  issues: { max: number; labels?: string[] } | undefined;
  pull_request: object | undefined;
  handoff: { to: string[] } | undefined;
}

/** One level below the code agent's branches, so that neither takes the other's pull request for its own. */
export function branchPrefixOf({ agent, number }: RunRequest): string {
  return `agent/${agent}/${number}-`;
}

/** The harness's `effects`, less what cannot apply here. It rests on nothing that changes while the agent works. */
export function allowanceOf(effects: AllowedEffects, thread: Thread, request: RunRequest): Allowance {
  // What an agent makes may start it again, so only a person can have more made from that.
  const onOwnPull = isAutomatic(request) && /^agent\/[^/]+\/\d+-/.test(thread.pull?.headRef ?? '');
  const onFiledIssue = isAutomatic(request) && filingOf(thread) !== undefined;
  const line = [...(request.relay?.agents ?? []), request.agent];
  const to = line.length < MAX_RELAY ? effects.handoff?.filter((agent) => !includesName(line, agent)) : [];
  return {
    comment: withDefaults(effects.comment, {}),
    labels: withDefaults(effects.labels, { max: 5 }),
    review: withDefaults(thread.pull && effects.review, { max: 20 }),
    issues: withDefaults(!onOwnPull && !onFiledIssue && effects.issues, { max: 3 }),
    pull_request: withDefaults(!onOwnPull && effects.pull_request, {}),
    handoff: to?.length ? { to } : undefined,
  };
}

function withDefaults<Given extends object, Defaults>(
  given: Given | boolean | undefined,
  defaults: Defaults,
): Defaults | (Defaults & Given) | undefined {
  if (!given) return undefined;
  return given === true ? defaults : { ...defaults, ...given };
}
