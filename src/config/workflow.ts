import { posix } from 'node:path';
import type { Config } from './config.js';

export const USUAL_WORKFLOW = 'fullsend.yml';

/** The file name of the workflow that runs the agents. */
export function agentsWorkflow({ workflow = USUAL_WORKFLOW }: Pick<Config, 'workflow'>): string {
  return posix.basename(workflow);
}
