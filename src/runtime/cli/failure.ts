import { FullsendError } from '../../domain/errors.js';
import type { CommandResult } from '../../sandbox/sandbox.js';
import { describeExit } from '../exit.js';
import type { Ending } from './events.js';

/** A turn succeeded only if the final record and the exit code both say so. */
export function failureOf(
  exit: CommandResult,
  ending: Ending | undefined,
  { title, keyName }: { title: string; keyName: string },
): FullsendError | undefined {
  if (ending?.failure) {
    // After a crash, the last record only says where the CLI was.
    const crash = exit.code === 0 || ending.status ? '' : ` It ${describeExit(exit)}`;
    const problem = `${title} failed (${ending.failure}).${crash}`;
    return new FullsendError(problem, remedyFor(ending.status, keyName));
  }
  if (ending && exit.code === 0) return undefined;
  return new FullsendError(
    `${title} did not finish: it ${describeExit(exit)}`,
    'Run the agent again, and check that the machine has memory and disk to spare.',
  );
}

function remedyFor(status: number | undefined, keyName: string): string {
  if (!status) return 'Run the agent again, or try another `model`.';
  if (status === 429 || status >= 500)
    return 'Run the agent again once the provider or gateway is answering.';
  return `Check the agent's \`model\`, and that ${keyName} may use it and has credit left.`;
}
