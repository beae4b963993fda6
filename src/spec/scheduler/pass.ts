import { randomBytes } from 'node:crypto';
import { agentsWorkflow } from '../../config/workflow.js';
import { messageOf } from '../../domain/errors.js';
import { apply } from '../../effects/apply.js';
import { describeEffect } from '../../effects/describe.js';
import type { Forge } from '../../forge/forge.js';
import type { Log } from '../../text/log.js';
import { Trace } from '../../trace/trace.js';
import type { Action } from './board.js';
import { decide, type Decision } from './decide.js';
import { readBoard, type Reading } from './read.js';

export interface PassOptions extends Reading {
  forge: Forge;
  secrets: string[];
  log: Log;
  dryRun?: boolean | undefined;
  now?: Date;
}

/** Reads the board, decides, and writes. `failures` are the actions that broke off, which the next pass takes up. */
export async function schedule(options: PassOptions): Promise<Decision & { failures: string[] }> {
  const board = await readBoard(options, options.now ?? new Date());
  const decision = decide(board, options.now ?? new Date());
  return { ...decision, failures: options.dryRun ? [] : await carryOut(decision.actions, options) };
}

/** One issue's failure stops only the actions that counted on it. */
export async function carryOut(actions: Action[], options: PassOptions): Promise<string[]> {
  const { forge, clone, secrets, log } = options;
  const config = { keep_history: false, workflow: agentsWorkflow(options.config) };
  const failures: string[] = [];
  let allFreed = true;
  for (const { number, writes, frees, dependent, provenAt } of actions) {
    try {
      const stale = provenAt && (await (await forge.board?.())?.pulls([]))?.main !== provenAt;
      if (stale || (dependent && !allFreed)) {
        log.info(`#${number} is left to the next pass, since the board has changed.`);
        allFreed &&= !frees;
        continue;
      }
      for (const { thread, effects } of writes) {
        const run = { id: randomBytes(6).toString('hex'), agent: 'scheduler' };
        await apply(effects, { forge, clone, thread, run, config, secrets, log, trace: new Trace() });
      }
    } catch (error) {
      failures.push(`${placeOf(number)}: ${messageOf(error)}`);
      allFreed &&= !frees;
    }
  }
  return failures;
}

/** One line for each effect, safe to print. */
export function describeActions(actions: Action[]): string[] {
  return actions
    .flatMap(({ writes }) => writes)
    .flatMap(({ thread, effects }) =>
      effects.map((effect) => `${placeOf(thread.number)}: ${describeEffect(effect)}`),
    );
}

function placeOf(number: number): string {
  return number ? `#${number}` : 'The repository';
}
