import { validate } from '#generated/code-result';
import { FullsendError } from '../../domain/errors.js';
import { keptIn, prepareDelivery, type Delivery } from '../delivery.js';
import { checkedResult } from '../result.js';
import type { Steps } from '../steps.js';
import { branchPrefix, chosenTarget, isWorkBranch } from './branches.js';
import { findOurPull } from './earlier.js';
import { gather } from './gather.js';
import { plan, planUnfinished } from './plan.js';

export const steps: Steps = {
  gather,

  async plan(outcome, context) {
    const { thread, settings, forge } = context;
    const kept = keptIn(outcome);
    if (outcome.ending.status !== 'completed') return planUnfinished(outcome, thread, kept);
    const result = checkedResult(validate, outcome);

    const { branch = '', branches } = outcome.start ?? {};
    if (!isWorkBranch(branch, branchPrefix(thread.number))) {
      throw new FullsendError(
        `The outcome names no branch under ${branchPrefix(thread.number)}, where the code agent pushes.`,
        'Use post_script: builtin:code together with pre_script: builtin:code, and run the agent again.',
      );
    }
    const lease = branches?.[branch];
    const open = lease ? await findOurPull(context, branch) : undefined;
    const continued = open?.headRef === branch ? open : undefined;
    const target =
      continued?.baseRef ?? chosenTarget(result.target_branch, settings, thread.repository.defaultBranch);
    const facts = { outcome, thread, settings, kept, continued, firesEvents: forge.firesEvents };
    if (typeof target !== 'string') {
      const delivery: Delivery = { kind: 'refused', reason: target.message };
      return plan(result, { ...facts, base: thread.repository.defaultBranch, delivery });
    }
    const delivery = await prepareDelivery(
      outcome,
      { branch, base: target, lease, mayDropCommits: false },
      context,
    );
    return plan(result, { ...facts, base: target, delivery });
  },
};
