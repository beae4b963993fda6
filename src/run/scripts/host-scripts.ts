import type { Harness } from '../../config/harness.js';

/** `builtin:review` names a step of ours. Anything else names a file to run. */
export function isScript(step: string | undefined): step is string {
  return step !== undefined && !/^builtin:[\w-]+$/.test(step);
}

/** Such scripts share files, so the run and its publishing must happen on one machine. */
export function hasHostScripts({ pre_script, post_script, validation_loop }: Harness): boolean {
  return [pre_script, post_script, validation_loop?.script].some(isScript);
}
