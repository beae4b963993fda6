import { join } from 'node:path';
import { setFailed, setOutput } from '@actions/core';
import { failedRoute, route, routeOutputs, type Routed } from '../pipeline/route.js';
import { neutralise } from '../text/log.js';
import { installRoot, log, readEvent, readSetting, type Setting } from './setting.js';
import { addToSummary } from './summary.js';

export async function runCommand(): Promise<void> {
  let setting: Setting;
  let routed: Routed;
  try {
    setting = readSetting();
    routed = await route({
      ...setting,
      event: readEvent(),
      forge: setting.forges.control,
      builtinDir: join(installRoot, 'builtin'),
      log,
    });
  } catch (error) {
    return report(failedRoute(error));
  }
  await report(routed);

  const { decision, config, trusted } = routed;
  const hasWork =
    decision.runs.length > 0 || decision.sweep !== undefined || decision.republish !== undefined;
  // Loaded only now, so that deciding stays quick.
  if (setting.command === 'auto' && hasWork && config && trusted)
    await (await import('./auto.js')).auto({ decision, config, trusted }, setting);
}

async function report(routed: Routed): Promise<void> {
  for (const [name, value] of Object.entries(routeOutputs(routed))) setOutput(name, value);
  if (routed.failure) setFailed(neutralise(routed.failure));
  await addToSummary(routed.summary);
}
