import { saveState } from '@actions/core';
import { messageOf } from '../domain/errors.js';
import type { Progress } from '../pipeline/recovery.js';
import { log, type Setting } from './setting.js';

/** What the `post` step is left with. */
export interface Unfinished {
  configuredMint: string | undefined;
  runs: Progress[];
}

/** A full disk must not keep this step from ending its runs by itself. */
export function tellPostStep(name: string, value: string): void {
  try {
    saveState(name, value);
  } catch (error) {
    log.warn(`This step's progress could not be saved: ${messageOf(error)}`);
  }
}

/** Keeps the latest word on each run, until nothing is left to do for it. */
export function checkpoints({ configuredMint }: Setting): (progress: Progress) => void {
  const open = new Map<string, Progress>();
  return (progress) => {
    const { agent, target, finished } = progress.status;
    const key = `${agent} ${target.number}`;
    if (finished && !progress.unpublished) open.delete(key);
    else open.set(key, progress);
    const unfinished: Unfinished = { configuredMint, runs: [...open.values()] };
    tellPostStep('progress', open.size > 0 ? JSON.stringify(unfinished) : '');
  };
}
