import { cp, mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { openRemote } from '../config/remote/remote.js';
import { messageOf } from '../domain/errors.js';
import type { ForgeEvent } from '../domain/event.js';
import type { RunRequest } from '../domain/request.js';
import type { Report } from '../pipeline/attend.js';
import { carryOutDecision, type AutoOptions } from '../pipeline/auto.js';
import type { Shelf } from '../pipeline/produce.js';
import { route } from '../pipeline/route.js';

export interface Answering extends Omit<AutoOptions, 'checkpoint' | 'shelf'> {
  /** Where outcomes are kept, for the CI job to upload. */
  outcomesDir: string;
  /** Automatic runs that need not be made again, since they began after this event. It adds its own. */
  started: Set<string>;
}

/** Does in this process what a workflow does for one event. It throws if the event should be tried again. */
export async function answerHere(event: ForgeEvent, options: Answering): Promise<Report[]> {
  const { forges, environment, installRoot, token, started, signal, log } = options;
  const { decision, config, trusted, failure } = await route({
    ...options,
    event,
    forge: forges.control,
    builtinDir: join(installRoot, 'builtin'),
    remote: openRemote({ environment, token: () => token }),
  });
  if (failure) throw new Error(failure);
  const runs = decision.runs.filter((run) => !isRepeat(run, started));
  if (options.dryRun || !config || !trusted || runs.length === 0) return [];

  // A poll is minutes late, so a command is acknowledged whatever `status_notifications` says.
  const commanded = runs.find(({ commentId }) => commentId !== undefined);
  if (commanded)
    await forges.control.react(commanded, 'eyes').catch((error: unknown) => log.warn(messageOf(error)));
  const scratch = await mkdtemp(join(options.scratch, 'event-'));
  const reports = await carryOutDecision(
    { decision: { ...decision, runs }, config, trusted },
    { ...options, scratch, shelf: folderShelf(options.outcomesDir), checkpoint: () => undefined },
  ).finally(() => rm(scratch, { recursive: true, force: true }));
  if (signal.aborted) throw new Error('The job was cancelled.');
  return reports;
}

function isRepeat({ agent, number, cause, handoffKey }: RunRequest, started: Set<string>): boolean {
  const name = `${agent} ${number}`;
  const isKnown = started.has(name);
  started.add(name);
  return isKnown && cause === 'event' && !handoffKey;
}

function folderShelf(folder: string): Shelf {
  const never = () => Promise.reject(new Error('This shelf gives out no artifact ids.'));
  const keep: Shelf['keep'] = async (outcome) => {
    await cp(outcome.folder, join(folder, `${outcome.request.agent}-${outcome.id}`), { recursive: true });
    return undefined;
  };
  return { keep, keepTrace: keep, take: never, fetch: never };
}
