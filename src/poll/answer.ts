import { cp, mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { openRemote } from '../config/remote/remote.js';
import { messageOf } from '../domain/errors.js';
import type { ForgeEvent } from '../domain/event.js';
import type { RunRequest } from '../domain/request.js';
import { carryOutDecision, type AutoOptions } from '../pipeline/auto.js';
import type { Shelf } from '../pipeline/produce.js';
import { route } from '../pipeline/route.js';
import type { Report } from '../pipeline/sign-off.js';

export interface Answering extends Omit<AutoOptions, 'checkpoint' | 'shelf'> {
  /** Where outcomes are kept, for the CI job to upload. */
  outcomesDir: string;
  /** The runs that began after this event. It adds its own. */
  started: RunRequest[];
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

/** A run sees the thread as its own event's actor did, so it stands in for no later or more trusted one. */
function isRepeat(run: RunRequest, started: RunRequest[]): boolean {
  const isCovered = started.some(
    ({ agent, number, asOf = '', outsider }) =>
      agent === run.agent && number === run.number && asOf >= (run.asOf ?? '') && outsider === run.outsider,
  );
  started.push(run);
  return isCovered && run.cause === 'event' && !run.handoffKey;
}

function folderShelf(folder: string): Shelf {
  const never = () => Promise.reject(new Error('This shelf gives out no artifact ids.'));
  const keep: Shelf['keep'] = async (outcome) => {
    await cp(outcome.folder, join(folder, `${outcome.request.agent}-${outcome.id}`), { recursive: true });
    return undefined;
  };
  return { keep, keepTrace: keep, take: never, fetch: never };
}
