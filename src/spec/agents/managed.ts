import type { StepContext } from '../../agents/steps.js';
import type { Thread } from '../../domain/thread.js';
import type { Briefing } from '../../run/briefing.js';
import { renderPrompt } from '../../run/prompts.js';
import { threadIfAny } from '../checks/lookups.js';
import { issueOfPull, specStateOf } from '../markers/assignment.js';
import type { SpecState } from '../markers/markers.js';

export interface ManagedWork {
  issue: Thread;
  state: SpecState;
}

/** The managed issue that a pull request delivers, if it delivers one. */
export async function workBehind({ thread: { pull }, forge }: StepContext): Promise<ManagedWork | undefined> {
  const number = issueOfPull(pull);
  if (!number) return undefined;
  const issue = await threadIfAny(forge, number);
  const state = issue && specStateOf(issue);
  return issue && state && state.branch === pull?.headRef ? { issue, state } : undefined;
}

/** Adds the spec loop's files to a built-in agent's briefing, and points it to the skill that explains them. */
export async function withSpecFiles(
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
