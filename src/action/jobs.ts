// The action's part in each job of the reusable workflows.
import { setOutput } from '@actions/core';
import type { Sources } from '../config/files.js';
import { callOff, type Report } from '../pipeline/sign-off.js';
import { closeIfOpen } from '../pipeline/status/reconcile.js';
import { book, publishSaved, runAndPublish, runAndSave } from '../pipeline/three-jobs.js';
import { forAttempt, type Decided } from '../pipeline/ticket.js';
import { oneLine } from '../text/markdown.js';
import { redact } from '../text/secrets.js';
import { input, killSwitch, log, readSetting, type Setting } from './setting.js';
import { addToSummary } from './summary.js';
import { readRan, seal, unseal, type Sealed } from './tickets.js';
import { settingFor } from './tracker.js';
import { atWork, type WorkOptions } from './work.js';

const MAX_REASON = 1000;

/** Route, after deciding: the `runs` output has an entry of a job matrix for each run. */
export function startRuns(decided: Decided & { sources: Sources }, setting: Setting): Promise<void> {
  const { config, trusted } = decided;
  return atWork(setting, async (options) => {
    const { bookings, refused } = await book(decided, options);
    const runs = bookings.map(({ ticket, jobs }) => ({
      agent: ticket.request.agent,
      number: ticket.request.number,
      jobs,
      sandbox: config.sandbox ?? 'openshell',
      ticket: seal({ ...ticket, self: trusted.self, mintUrl: setting.configuredMint }),
    }));
    if (runs.length > 0) setOutput('runs', runs);
    // These are now for the later jobs to finish.
    for (const { ticket } of bookings) options.checkpoint({ status: { ...ticket.status, finished: true } });
    for (const { agent } of runs.filter(({ jobs }) => jobs === 'combined')) {
      const notice = `Isolation is reduced for ${agent}: its harness has host scripts, so one job holds both the model key and a token that can write.`;
      log.warn(notice);
      await addToSummary(notice);
    }
    return refused;
  });
}

/** Run and Publish, or both in one. */
export async function continueRun(command: 'run' | 'publish' | 'auto'): Promise<void> {
  const sealed = unseal(input('ticket'));
  const identity = command === 'run' ? { self: sealed.self } : { configuredMint: sealed.mintUrl };
  const setting = await settingFor(sealed.request.number, readSetting(identity));
  const ticket = { ...sealed, ...forAttempt(sealed, setting.run, readRan(input('after')).attempt) };
  const step = command === 'run' ? run : publish;
  return atWork(setting, async (options) => [await step(ticket, options, command)]);
}

async function run(ticket: Sealed, options: WorkOptions): Promise<Report> {
  const report: Awaited<ReturnType<typeof runAndSave>> = killSwitch
    ? { request: ticket.request, result: 'skipped', detail: killSwitch }
    : await runAndSave(ticket, options);
  setOutput('artifact', report.artifactId);
  setOutput('reason', oneLine(await redact(report.detail ?? '', options.secrets), MAX_REASON));
  return report;
}

function publish(ticket: Sealed, options: WorkOptions, command: string): Promise<Report> {
  const ran = readRan(input('after'));
  const lost = ran.artifactId !== undefined;
  if (killSwitch) return callOff(ticket, { result: 'skipped', detail: killSwitch, lost }, options);
  return command === 'auto' ? runAndPublish(ticket, options) : publishSaved(ticket, ran, options);
}

/** After a failure or a cancellation: ends the statuses that no other job got to. */
export async function finalize(): Promise<void> {
  const how = readRan(input('after')).result === 'failure' ? 'terminated' : 'cancelled';
  for (const sealed of (input('ticket') ?? '').split(/\s+/).map(unseal)) {
    const { forges } = await settingFor(
      sealed.request.number,
      readSetting({ configuredMint: sealed.mintUrl }),
    );
    await closeIfOpen(sealed.status, how, { forge: forges.control, log });
  }
}
