import { validate } from '#generated/fix-result';
import { FullsendError } from '../../domain/errors.js';
import { isAutomatic } from '../../domain/request.js';
import { findPushed, movedBranch } from '../../effects/push.js';
import { keptIn, prepareDelivery } from '../delivery.js';
import { checkedResult } from '../result.js';
import type { Steps } from '../steps.js';
import { gather } from './gather.js';
import { plan, planUnfinished } from './plan.js';
import { reviewPoints, whoIsTrusted } from './points.js';

export const steps: Steps = {
  gather,

  async plan(outcome, context) {
    const { thread, settings, forge, clone } = context;
    const round = { outcome, thread, settings, kept: keptIn(outcome) };
    if (outcome.ending.status !== 'completed') return planUnfinished(round);
    const result = checkedResult(validate, outcome);
    const { pull } = thread;
    const lease = outcome.start?.headSha;
    if (!pull || !lease) {
      throw new FullsendError(
        'This outcome is not that of a fix to a pull request.',
        'Run the agent again with pre_script: builtin:fix.',
      );
    }

    const destination = {
      branch: pull.headRef,
      base: pull.baseRef,
      lease,
      mayDropCommits: !isAutomatic(outcome.request),
    };
    const [delivery, trusts] = await Promise.all([
      prepareDelivery(outcome, destination, context),
      whoIsTrusted(context, pull),
    ]);
    const facts = { ...round, firesEvents: forge.firesEvents, points: reviewPoints(thread, pull, trusts) };
    if (delivery.kind !== 'ready' || pull.headSha === lease)
      return plan(result, { ...facts, delivery, landed: false });

    // Found here, a moved branch is reported and its round counted. The push's lease covers the time after.
    const landed = !pull.fork && (await findPushed(clone, delivery.push, pull.headSha)) !== undefined;
    const moved = { kind: 'refused', reason: movedBranch(pull.headRef).message } as const;
    return plan(result, { ...facts, delivery: landed ? delivery : moved, landed });
  },
};
