import { FullsendError } from '../../domain/errors.js';
import type { CommandResult } from '../../sandbox/sandbox.js';
import { describeExit } from '../exit.js';
import type { Result } from './stream.js';

export const UNAUTHORISED = 401;

export function rejectedKey(keyName: string): FullsendError {
  return new FullsendError(
    `The model provider rejected ${keyName} (HTTP ${UNAUTHORISED}).`,
    'Replace it with one that is valid, then run the agent again.',
  );
}

/** A turn succeeded only if the final record and the exit code both say so. */
export function failureOf(
  exit: CommandResult,
  result: Result | undefined,
  keyName: string,
): FullsendError | undefined {
  if (result?.status === UNAUTHORISED) return rejectedKey(keyName);
  if (result?.failure)
    return new FullsendError(`Claude Code failed (${result.failure}).`, remedyFor(result.status, keyName));
  if (result && exit.code === 0) return undefined;
  return new FullsendError(
    `Claude Code did not finish: it ${describeExit(exit)}`,
    'Run the agent again, and check that the machine has memory and disk to spare.',
  );
}

function remedyFor(status: number, keyName: string): string {
  if (status === 429 || status >= 500)
    return 'Run the agent again once the provider, or the gateway in ANTHROPIC_BASE_URL, is answering.';
  return `Check the agent's \`model\`, and that ${keyName} may use it and has credit left.`;
}
