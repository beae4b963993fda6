import { join } from 'node:path';
import { setFailed, setOutput } from '@actions/core';
import { openRemote } from '../config/remote/remote.js';
import { failedRoute, route, routeOutputs, type Routed } from '../pipeline/route.js';
import { neutralise } from '../text/log.js';
import { readCaller } from './caller.js';
import { dated, readEvent } from './event.js';
import { input, installRoot, log, readCommand, readSetting, type Setting } from './setting.js';
import { addToSummary } from './summary.js';
import { throughTracker } from './tracker.js';

/** Whatever follows deciding is loaded only when it is needed, so that deciding stays quick. */
export async function runCommand(): Promise<void> {
  let command: ReturnType<typeof readCommand>;
  try {
    command = readCommand();
  } catch (error) {
    return report(failedRoute(error));
  }
  if (command === 'route' || (command === 'auto' && !input('ticket'))) return routeAndGo(command);
  if (command === 'sandbox') return (await import('./sandbox.js')).setUpSandbox();
  if (command === 'poll') return (await import('./poll.js')).pollOnce();
  if (command === 'validate') return (await import('./validate.js')).validate();
  if (command === 'spec-schedule') return (await import('./spec-schedule.js')).specSchedule();
  if (command === 'spec-check') return (await import('./spec-check.js')).specCheck();
  const jobs = await import('./jobs.js');
  await (command === 'finalize' ? jobs.finalize() : jobs.continueRun(command));
}

async function routeAndGo(command: 'route' | 'auto'): Promise<void> {
  let setting: Setting;
  let routed: Routed;
  let caller: ReturnType<typeof readCaller>;
  try {
    setting = readSetting();
    caller = readCaller();
    const { event, only, adapt } = await throughTracker(readEvent(), { setting, severalJobs: !!caller });
    setting = adapt(setting);
    routed = await route({
      ...setting,
      event: await dated(event, setting),
      only: caller?.only ?? only,
      forge: setting.forges.control,
      builtinDir: join(installRoot, 'builtin'),
      remote: openRemote({ environment: process.env, token: () => setting.token }),
      log,
      // The mint serves only the reusable workflows, and an identity among the inputs comes first.
      viaMint:
        caller && !setting.hasIssuer
          ? (configuredMint) => (setting = adapt(readSetting({ configuredMint }))).forges.control
          : undefined,
    });
  } catch (error) {
    return report(failedRoute(error));
  }
  await report(routed);

  const { decision, config, trusted, sources } = routed;
  const hasWork =
    decision.runs.length > 0 || decision.sweep !== undefined || decision.republish !== undefined;
  if (!hasWork || !config || !trusted || !sources) return;
  const decided = { decision, config, trusted, sources };
  if (command === 'auto') await (await import('./work.js')).auto(decided, setting);
  else if (caller) await (await import('./jobs.js')).startRuns(decided, setting);
}

async function report(routed: Routed): Promise<void> {
  for (const [name, value] of Object.entries(routeOutputs(routed))) setOutput(name, value);
  if (routed.failure) setFailed(neutralise(routed.failure));
  await addToSummary(routed.summary);
}
