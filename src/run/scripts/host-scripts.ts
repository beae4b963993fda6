import type { Harness } from '../../config/harness.js';
import { FullsendError } from '../../domain/errors.js';

/** `builtin:review` names a step of ours. Anything else names a file to run. */
export function isScript(step: string | undefined): step is string {
  return step !== undefined && !/^builtin:[\w-]+$/.test(step);
}

/** Such scripts share files, so the run and its publishing must happen on one machine. */
export function hasHostScripts({ pre_script, post_script, validation_loop }: Harness): boolean {
  return [pre_script, post_script, validation_loop?.script].some(isScript);
}

export function refuseUnrunnable(text: string, name: string): void {
  if (!/^(\uFEFF#!|#![^\n]*\r\n)/.test(text)) return;
  throw new FullsendError(
    `${name} was saved with CRLF line ends or a byte-order mark, so it cannot be run.`,
    'Save it as UTF-8 with LF line ends.',
  );
}
