import { gather } from '../../agents/fix/gather.js';
import type { Point } from '../../agents/fix/points.js';
import { steps as fix } from '../../agents/fix/steps.js';
import { UNCONCERNED, type StepContext, type Steps } from '../../agents/steps.js';
import type { Effect } from '../../domain/effect.js';
import { isAutomatic } from '../../domain/request.js';
import { renderPrompt } from '../../run/prompts.js';
import { SPECIFICATION_PATHS } from '../checks/paths.js';
import { isParked } from '../markers/assignment.js';
import type { SpecState } from '../markers/markers.js';
import { assignmentFile } from './assignment-file.js';
import { STALE } from './builder.js';
import { withSpecFiles, workBehind } from './managed.js';
import { activeAmong, requirementsFile, specAt } from './requirements.js';

const TASKS = { rebase: 'The conflict with the base branch', repair: 'The red spec check' };

export const steps: Steps = {
  async gather(context) {
    const work = await workBehind(context);
    if (!work) return fix.gather(context);
    const { issue, state } = work;
    const task = await taskOf(state, context);
    if (isAutomatic(context.request)) {
      if (isParked(issue)) return { skip: `#${issue.number} is parked.` };
      // Its tests are meant to fail, and its attempts are the coder's.
      if (context.thread.pull?.draft && !task)
        return { skip: 'The pull request is still being built.', code: UNCONCERNED };
    }
    const briefing = await gather(confined(context, state), task && [task]);
    if ('skip' in briefing) return briefing;
    const scoped = activeAmong(await specAt(context, context.trustedSha), state.scope ?? []);
    const files = {
      'requirements.md': requirementsFile('Your requirements', scoped),
      'assignment.md': assignmentFile(state, { ...context, thread: issue }),
    };
    const start = { ...briefing.start, seq: task && state.seq };
    return withSpecFiles({ ...briefing, start }, { skill: 'spec-coding', files }, context);
  },

  async plan(outcome, context) {
    const work = await workBehind(context);
    const seq = outcome.start?.seq;
    if (seq !== undefined && seq !== work?.state.seq) return STALE;
    const plan = await fix.plan(outcome, work ? confined(context, work.state) : context);
    if (!work) return plan;
    const effects = outcome.ending.code === 'cap' ? plan.effects : plan.effects.map(withoutEarlyWarning);
    const isDraft = context.thread.pull?.draft;
    return { ...plan, effects: effects.filter(({ kind }) => !isDraft || kind !== 'handoff') };
  },
};

/** Elsewhere `needs-human` warns that the rounds are nearly used up. Here it would park work that may be done. */
function withoutEarlyWarning(effect: Effect): Effect {
  return effect.kind === 'labels'
    ? { ...effect, add: effect.add.filter((label) => label !== 'needs-human') }
    : effect;
}

/** What the scheduler started this run for, if it did. */
async function taskOf({ stage }: SpecState, { builtinDir }: StepContext): Promise<Point | undefined> {
  if (stage !== 'rebase' && stage !== 'repair') return undefined;
  return { id: stage, title: TASKS[stage], text: [await renderPrompt(builtinDir, `spec-${stage}`, {})] };
}

/** The head's trailer tells the checks that the tests should still be red. */
function confined(context: StepContext, { stage, resume }: SpecState): StepContext {
  const { harness } = context;
  const stillRed = stage === 'rebase' && (resume === 'tests' || resume === 'red-first');
  return {
    ...context,
    commitRole: stillRed ? 'test-author' : 'fix',
    harness: {
      ...harness,
      on_breach: harness.on_breach ?? 'revert',
      protected_files: [...harness.protected_files, ...SPECIFICATION_PATHS],
    },
  };
}
