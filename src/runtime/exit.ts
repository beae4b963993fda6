import type { CommandResult } from '../sandbox/sandbox.js';

const MAX_DETAIL = 500;

/** The rest of a sentence about a program that failed: "exited with code 1 (its last words)." */
export function describeExit({ code, tail }: CommandResult): string {
  const detail = tail.trim().slice(-MAX_DETAIL).replace(/\s+/g, ' ');
  return `${code === null ? 'was stopped' : `exited with code ${code}`}${detail && ` (${detail})`}.`;
}
