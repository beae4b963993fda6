import type { ChangePullEffect, RunWorkflowEffect } from '../domain/effect.js';
import { boardAccess } from '../forge/board.js';
import { describeEffect } from './describe.js';
import type { Done, Publication } from './publication.js';
import { isRefusal } from './uncertain.js';

/** A refusal is not fatal: the scheduler sees that nothing happened, and counts that as a lost run. */
export async function makeMove(
  effect: ChangePullEffect | RunWorkflowEffect,
  { forge, thread, log }: Publication,
): Promise<Done> {
  const board = await boardAccess(forge);
  try {
    if (effect.kind === 'change-pull') await board.changePull(thread.number, effect.change, effect.sha);
    else if (effect.again) await board.rerun(effect.again);
    else await board.startWorkflow(effect.workflow, thread.repository.defaultBranch);
    return {};
  } catch (error) {
    if (!isRefusal(error)) throw error;
    log.warn(`${describeEffect(effect)}: refused. ${error.message}`);
    return { refused: { why: error.message } };
  }
}
