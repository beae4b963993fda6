import { FullsendError } from '../domain/errors.js';
import { GUEST } from '../domain/guest-paths.js';
import type { Conversation } from '../runtime/runtime.js';
import type { Sandbox } from '../sandbox/sandbox.js';
import { plural } from '../text/markdown.js';
import type { Trace } from '../trace/trace.js';
import type { Briefing } from './briefing.js';
import { renderPrompt } from './prompts.js';
import { readResult, RESULT_PATH, type ResultSchema } from './result.js';

export interface Dialogue {
  conversation: Conversation;
  sandbox: Sandbox;
  root: string;
  schema: ResultSchema | undefined;
  /** How many results may fail the schema before the run does. */
  attempts: number;
  objections: Briefing['objections'];
  /** What `verify:` has to say about the agent's commits. It bounds its own rounds. */
  feedback: () => Promise<string | undefined>;
  builtinDir: string;
  signal: AbortSignal;
  trace: Trace;
}

/** Talks with the agent until its result is one that the host can use. */
export async function converse(task: string, dialogue: Dialogue): Promise<unknown> {
  const { conversation, trace } = dialogue;
  const correction = (problems: string[]) =>
    renderPrompt(dialogue.builtinDir, 'correct', {
      problems: problems.map((problem) => `- ${problem}`).join('\n'),
      result: RESULT_PATH,
    });
  function passes(gate: string, problems: string[]): boolean {
    trace.record(
      problems.length === 0
        ? { type: 'gate_pass', gate }
        : { type: 'gate_fail', gate, note: problems.join(' ') },
    );
    return problems.length === 0;
  }

  let { objections } = dialogue;
  let failures = 0;
  let message = task;
  for (;;) {
    await conversation.say(message, dialogue.signal);
    await dialogue.sandbox.collect([GUEST.output]);
    const { result, problems } = await readResult(dialogue.root, dialogue.schema);
    if (!passes('schema', problems)) {
      if (++failures >= dialogue.attempts) throw unusable(problems, failures);
      message = await correction(problems);
      continue;
    }
    const objected = await objections?.(result);
    if (objected && !passes('host checks', objected)) {
      objections = undefined;
      message = await correction(objected);
      continue;
    }
    const feedback = await dialogue.feedback();
    if (feedback === undefined) return result;
    message = feedback;
  }
}

function unusable(problems: string[], attempts: number): FullsendError {
  return new FullsendError(
    `The agent gave no valid result in ${plural(attempts, 'attempt')} (${problems.slice(0, 3).join(' ')})`,
    'Run it again, or raise `validation_loop.max_iterations`.',
  );
}
