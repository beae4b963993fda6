import { validate } from '#generated/code-result';
import { steps as code } from '../../agents/code/steps.js';
import { checkedResult } from '../../agents/result.js';
import type { Steps } from '../../agents/steps.js';
import { isManaged } from '../markers/assignment.js';
import { exitObjections, gatherTurn, planTurn } from './builder.js';
import { withSpecFiles } from './managed.js';

export const steps: Steps = {
  async gather(context) {
    if (!isManaged(context.thread)) return code.gather(context);
    const briefing = await gatherTurn('code', context);
    if ('skip' in briefing) return briefing;
    return {
      ...(await withSpecFiles(briefing, { skill: 'spec-coding', files: {} }, context)),
      objections: (result) => Promise.resolve(validate(result) ? exitObjections(result) : []),
    };
  },

  async plan(outcome, context) {
    if (!isManaged(context.thread) && outcome.start?.seq === undefined) return code.plan(outcome, context);
    // With no result, the scheduler counts the run as lost and repeats it.
    if (outcome.ending.status !== 'completed') return { effects: [] };
    return planTurn('code', outcome, { result: checkedResult(validate, outcome) }, context);
  },
};
