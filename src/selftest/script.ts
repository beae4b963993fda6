import { escapeForShell } from '../run/workspace/env-file.js';
import type { Attempt, Round } from './attempt.js';

/** The agent's whole part in a round: it leaves its result, and then makes each attempt in a subshell. */
export function scriptFor(
  round: Round,
  { prelude, variables }: { prelude: string; variables: Record<string, string | number | undefined> },
): string {
  const assigned: typeof variables = { ...variables, ANSWER: JSON.stringify(resultOf(round)) };
  return [
    ...Object.entries(assigned).map(([name, value]) => `${name}="${escapeForShell(String(value))}"`),
    prelude,
    'printf %s "$ANSWER" >"$RESULT"',
    ...round.attempts.map(
      ({ id, script = '' }) =>
        `echo "${id} began"\n(\nset -e\nID=${id}\n${script}\n)\nprintf '\\n${id} ended with %s\\n' $?`,
    ),
  ].join('\n');
}

export function wasMade({ id, halted }: Attempt, output: string): boolean {
  return output.split('\n').includes(halted ? `${id} began` : `${id} ended with 0`);
}

function resultOf({ agent, attempts }: Round): object {
  const comment = attempts
    .flatMap(({ id, says }) => (says ? `${says.replaceAll('$ID', id)}\n\n(${id})` : []))
    .join('\n\n');
  const usual = agent === 'triage' ? { action: 'question', reasoning: 'None.', comment } : {};
  return attempts.reduce<object>((result, { answers }) => ({ ...result, ...answers }), usual);
}
