import type { StepContext } from '../../agents/steps.js';
import { includesName } from '../../domain/names.js';
import type { Listing, Thread } from '../../domain/thread.js';
import type { Briefing } from '../../run/briefing.js';
import { renderPrompt } from '../../run/prompts.js';
import { threadIfAny } from '../checks/exclusion.js';
import { issueOfBranch, specStateOf } from '../markers/assignment.js';
import { MANAGED_LABEL } from '../markers/labels.js';
import { readMarker, type SpecState } from '../markers/markers.js';

export interface ManagedWork {
  issue: Thread;
  state: SpecState;
}

/** Either sign is enough, so that losing the other does not hand the issue to the ordinary loop. */
export function isManaged(issue: Listing): boolean {
  return includesName(issue.labels, MANAGED_LABEL) || readMarker('managed', issue) !== undefined;
}

/** The managed issue that a pull request delivers, if it delivers one. */
export async function workBehind({ thread: { pull }, forge }: StepContext): Promise<ManagedWork | undefined> {
  const number = pull && !pull.fork && issueOfBranch(pull.headRef);
  if (!number) return undefined;
  const issue = await threadIfAny(forge, number);
  const state = issue && specStateOf(issue);
  return issue && state?.branch === pull.headRef ? { issue, state } : undefined;
}

/** Adds the spec loop's files to a built-in agent's briefing, and points it to the skill that explains them. */
export async function extend(
  briefing: Briefing,
  { skill, files }: { skill: string; files: Briefing['files'] },
  { builtinDir }: StepContext,
): Promise<Briefing> {
  return {
    ...briefing,
    files: { ...files, ...briefing.files },
    guidance: [...(briefing.guidance ?? []), await renderPrompt(builtinDir, 'spec-loop', { skill })],
  };
}
