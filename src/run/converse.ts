import { FullsendError } from '../domain/errors.js';
import type { Conversation } from '../runtime/runtime.js';
import { plural } from '../text/markdown.js';
import type { Briefing } from './briefing.js';
import type { Inspector } from './inspector.js';

export interface Dialogue {
  conversation: Conversation;
  inspector: Inspector;
  /** How many results may be rejected before the run fails. */
  attempts: number;
  objections: Briefing['objections'];
  /** What `verify:` has to say about the agent's commits. It bounds its own rounds. */
  feedback: () => Promise<string | undefined>;
  signal: AbortSignal;
}

/** Talks with the agent until its result is one that the host can use. */
export async function converse(task: string, dialogue: Dialogue): Promise<unknown> {
  const { conversation, inspector, signal } = dialogue;
  let { objections } = dialogue;
  let failures = 0;
  let message = task;
  for (;;) {
    try {
      await conversation.say(message, signal);
    } catch (error) {
      return inspector.salvage(error, signal);
    }
    const { result, rejection } = await inspector.inspect();
    if (rejection) {
      if (++failures >= dialogue.attempts) throw unusable(rejection.problem, failures);
      message = rejection.message;
      continue;
    }
    const objected = await objections?.(result);
    const objection = objected && (await inspector.gate('host checks', objected));
    if (objection) objections = undefined;
    const next = objection?.message ?? (await dialogue.feedback());
    if (next === undefined) return result;
    message = next;
  }
}

function unusable(problem: string, attempts: number): FullsendError {
  return new FullsendError(
    `The agent gave no valid result in ${plural(attempts, 'attempt')} (${problem})`,
    'Run it again, or raise `validation_loop.max_iterations`.',
  );
}
